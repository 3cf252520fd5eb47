// Written by `deno task train`; see docs/algorithms.md.
// deno-fmt-ignore-file
import type { Blend } from "../blend.ts";

export const GLANCE: Blend = {
  "survival": {"early": -0.0106, "late": -0.0898},
  "near": {"early": 0.761, "late": 0.5959},
  "far": {"early": -0.1224, "late": -0.0779},
  "win": {"early": 0.0123, "late": 0.0173},
  "minesFound": {"early": 0.0058, "late": 0.055},
  "instinct": {"early": 0.3334, "late": 0.6458},
  "relief": {"early": 0.5591, "late": 0.1223},
  "laterRelief": {"early": 0, "late": 0},
  "laterTwinShare": {"early": 0, "late": 0},
};

export const STUDY: Blend = {
  "survival": {"early": -0.048, "late": 0.6654},
  "near": {"early": 1.0969, "late": -0.5512},
  "far": {"early": -0.2071, "late": 0.4574},
  "win": {"early": 0.061, "late": 0.1265},
  "minesFound": {"early": 0.0191, "late": 0.0393},
  "instinct": {"early": 0.0903, "late": 0.155},
  "relief": {"early": 0.7348, "late": 0.2644},
  "laterRelief": {"early": 0.318, "late": 0.4787},
  "laterTwinShare": {"early": 0.1802, "late": 0.018},
};
