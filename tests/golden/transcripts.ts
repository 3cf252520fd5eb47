// Written by `deno task golden`.
import menu_bad_input_args from "./menu/bad-input.args" with { type: "text" };
import menu_bad_input_in from "./menu/bad-input.in" with { type: "text" };
import menu_bad_input_out from "./menu/bad-input.out" with { type: "text" };
import menu_loss_args from "./menu/loss.args" with { type: "text" };
import menu_loss_in from "./menu/loss.in" with { type: "text" };
import menu_loss_out from "./menu/loss.out" with { type: "text" };
import menu_tutorial_loss_args from "./menu/tutorial-loss.args" with { type: "text" };
import menu_tutorial_loss_in from "./menu/tutorial-loss.in" with { type: "text" };
import menu_tutorial_loss_out from "./menu/tutorial-loss.out" with { type: "text" };
import menu_tutorial_sized_args from "./menu/tutorial-sized.args" with { type: "text" };
import menu_tutorial_sized_in from "./menu/tutorial-sized.in" with { type: "text" };
import menu_tutorial_sized_out from "./menu/tutorial-sized.out" with { type: "text" };
import menu_tutorial_win_args from "./menu/tutorial-win.args" with { type: "text" };
import menu_tutorial_win_in from "./menu/tutorial-win.in" with { type: "text" };
import menu_tutorial_win_out from "./menu/tutorial-win.out" with { type: "text" };
import menu_wide_map from "./menu/wide.map" with { type: "text" };
import menu_win_args from "./menu/win.args" with { type: "text" };
import menu_win_in from "./menu/win.in" with { type: "text" };
import menu_win_out from "./menu/win.out" with { type: "text" };
import prompt_bad_input_args from "./prompt/bad-input.args" with { type: "text" };
import prompt_bad_input_in from "./prompt/bad-input.in" with { type: "text" };
import prompt_bad_input_map from "./prompt/bad-input.map" with { type: "text" };
import prompt_bad_input_out from "./prompt/bad-input.out" with { type: "text" };
import prompt_cross_flagged_args from "./prompt/cross-flagged.args" with { type: "text" };
import prompt_cross_flagged_in from "./prompt/cross-flagged.in" with { type: "text" };
import prompt_cross_flagged_map from "./prompt/cross-flagged.map" with { type: "text" };
import prompt_cross_flagged_out from "./prompt/cross-flagged.out" with { type: "text" };
import prompt_expert_args from "./prompt/expert.args" with { type: "text" };
import prompt_expert_in from "./prompt/expert.in" with { type: "text" };
import prompt_expert_map from "./prompt/expert.map" with { type: "text" };
import prompt_expert_out from "./prompt/expert.out" with { type: "text" };
import prompt_loss_with_wrong_flag_args from "./prompt/loss-with-wrong-flag.args" with { type: "text" };
import prompt_loss_with_wrong_flag_in from "./prompt/loss-with-wrong-flag.in" with { type: "text" };
import prompt_loss_with_wrong_flag_map from "./prompt/loss-with-wrong-flag.map" with { type: "text" };
import prompt_loss_with_wrong_flag_out from "./prompt/loss-with-wrong-flag.out" with { type: "text" };
import prompt_rules_basic_win_args from "./prompt/rules-basic-win.args" with { type: "text" };
import prompt_rules_basic_win_in from "./prompt/rules-basic-win.in" with { type: "text" };
import prompt_rules_basic_win_map from "./prompt/rules-basic-win.map" with { type: "text" };
import prompt_rules_basic_win_out from "./prompt/rules-basic-win.out" with { type: "text" };
import prompt_rules_basic_args from "./prompt/rules-basic.args" with { type: "text" };
import prompt_rules_basic_in from "./prompt/rules-basic.in" with { type: "text" };
import prompt_rules_basic_map from "./prompt/rules-basic.map" with { type: "text" };
import prompt_rules_basic_out from "./prompt/rules-basic.out" with { type: "text" };
import prompt_rules_bonus_flagged_args from "./prompt/rules-bonus-flagged.args" with { type: "text" };
import prompt_rules_bonus_flagged_in from "./prompt/rules-bonus-flagged.in" with { type: "text" };
import prompt_rules_bonus_flagged_map from "./prompt/rules-bonus-flagged.map" with { type: "text" };
import prompt_rules_bonus_flagged_out from "./prompt/rules-bonus-flagged.out" with { type: "text" };
import prompt_rules_bonus_args from "./prompt/rules-bonus.args" with { type: "text" };
import prompt_rules_bonus_in from "./prompt/rules-bonus.in" with { type: "text" };
import prompt_rules_bonus_map from "./prompt/rules-bonus.map" with { type: "text" };
import prompt_rules_bonus_out from "./prompt/rules-bonus.out" with { type: "text" };
import prompt_single_args from "./prompt/single.args" with { type: "text" };
import prompt_single_in from "./prompt/single.in" with { type: "text" };
import prompt_single_map from "./prompt/single.map" with { type: "text" };
import prompt_single_out from "./prompt/single.out" with { type: "text" };
import prompt_win_args from "./prompt/win.args" with { type: "text" };
import prompt_win_in from "./prompt/win.in" with { type: "text" };
import prompt_win_map from "./prompt/win.map" with { type: "text" };
import prompt_win_out from "./prompt/win.out" with { type: "text" };

export default {
  menu: {
    "bad-input.args": menu_bad_input_args,
    "bad-input.in": menu_bad_input_in,
    "bad-input.out": menu_bad_input_out,
    "loss.args": menu_loss_args,
    "loss.in": menu_loss_in,
    "loss.out": menu_loss_out,
    "tutorial-loss.args": menu_tutorial_loss_args,
    "tutorial-loss.in": menu_tutorial_loss_in,
    "tutorial-loss.out": menu_tutorial_loss_out,
    "tutorial-sized.args": menu_tutorial_sized_args,
    "tutorial-sized.in": menu_tutorial_sized_in,
    "tutorial-sized.out": menu_tutorial_sized_out,
    "tutorial-win.args": menu_tutorial_win_args,
    "tutorial-win.in": menu_tutorial_win_in,
    "tutorial-win.out": menu_tutorial_win_out,
    "wide.map": menu_wide_map,
    "win.args": menu_win_args,
    "win.in": menu_win_in,
    "win.out": menu_win_out,
  },
  prompt: {
    "bad-input.args": prompt_bad_input_args,
    "bad-input.in": prompt_bad_input_in,
    "bad-input.map": prompt_bad_input_map,
    "bad-input.out": prompt_bad_input_out,
    "cross-flagged.args": prompt_cross_flagged_args,
    "cross-flagged.in": prompt_cross_flagged_in,
    "cross-flagged.map": prompt_cross_flagged_map,
    "cross-flagged.out": prompt_cross_flagged_out,
    "expert.args": prompt_expert_args,
    "expert.in": prompt_expert_in,
    "expert.map": prompt_expert_map,
    "expert.out": prompt_expert_out,
    "loss-with-wrong-flag.args": prompt_loss_with_wrong_flag_args,
    "loss-with-wrong-flag.in": prompt_loss_with_wrong_flag_in,
    "loss-with-wrong-flag.map": prompt_loss_with_wrong_flag_map,
    "loss-with-wrong-flag.out": prompt_loss_with_wrong_flag_out,
    "rules-basic-win.args": prompt_rules_basic_win_args,
    "rules-basic-win.in": prompt_rules_basic_win_in,
    "rules-basic-win.map": prompt_rules_basic_win_map,
    "rules-basic-win.out": prompt_rules_basic_win_out,
    "rules-basic.args": prompt_rules_basic_args,
    "rules-basic.in": prompt_rules_basic_in,
    "rules-basic.map": prompt_rules_basic_map,
    "rules-basic.out": prompt_rules_basic_out,
    "rules-bonus-flagged.args": prompt_rules_bonus_flagged_args,
    "rules-bonus-flagged.in": prompt_rules_bonus_flagged_in,
    "rules-bonus-flagged.map": prompt_rules_bonus_flagged_map,
    "rules-bonus-flagged.out": prompt_rules_bonus_flagged_out,
    "rules-bonus.args": prompt_rules_bonus_args,
    "rules-bonus.in": prompt_rules_bonus_in,
    "rules-bonus.map": prompt_rules_bonus_map,
    "rules-bonus.out": prompt_rules_bonus_out,
    "single.args": prompt_single_args,
    "single.in": prompt_single_in,
    "single.map": prompt_single_map,
    "single.out": prompt_single_out,
    "win.args": prompt_win_args,
    "win.in": prompt_win_in,
    "win.map": prompt_win_map,
    "win.out": prompt_win_out,
  },
};
