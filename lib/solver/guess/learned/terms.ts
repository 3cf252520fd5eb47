// Written by `deno task train`; see docs/algorithms.md.
// deno-fmt-ignore-file
import type { TermWeights } from "../terms.ts";

export const SHALLOW_WEIGHTS: TermWeights = {
  "survival": {"early": -0.0106, "late": -0.0898},
  "near": {"early": 0.761, "late": 0.5959},
  "far": {"early": -0.1224, "late": -0.0779},
  "win": {"early": 0.0123, "late": 0.0173},
  "minesFound": {"early": 0.0058, "late": 0.055},
  "policy": {"early": 0.3334, "late": 0.6458},
  "unavoidableRisk": {"early": 0.5591, "late": 0.1223},
  "laterUnavoidableRisk": {"early": 0, "late": 0},
  "laterFiftyFiftyRisk": {"early": 0, "late": 0},
};

export const DEEP_WEIGHTS: TermWeights = {
  "survival": {"early": -0.048, "late": 0.6654},
  "near": {"early": 1.0969, "late": -0.5512},
  "far": {"early": -0.2071, "late": 0.4574},
  "win": {"early": 0.061, "late": 0.1265},
  "minesFound": {"early": 0.0191, "late": 0.0393},
  "policy": {"early": 0.0903, "late": 0.155},
  "unavoidableRisk": {"early": 0.7348, "late": 0.2644},
  "laterUnavoidableRisk": {"early": 0.318, "late": 0.4787},
  "laterFiftyFiftyRisk": {"early": 0.1802, "late": 0.018},
};
