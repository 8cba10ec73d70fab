//! The shapes that control flow takes. `random_flow` checks that they keep its meaning.

use insta::assert_snapshot;

use crate::check;

#[test]
fn a_single_block_loop_breaks_in_its_continuing_block() {
    let body = "OpBranch %loop
        %loop = OpLabel
        %a = OpPhi %uint %u0 %entry %b %loop
        %b = OpPhi %uint %u1 %entry %a %loop
        %more = OpULessThan %bool %a %b
        OpLoopMerge %end %loop None
        OpBranchConditional %more %loop %end
        %end = OpLabel";
    assert_snapshot!(check("", body), @r"
    entry fragment main

    fn main() {
      loop initializer {
        next_iteration 0u, 1u
      } body(%1: u32, %2: u32) {
        %3: bool = less %1, %2
        continue
      } continuing {
        %4: bool = not %3
        break_if %4, %2, %1
      }
      return
    }
    ");
}

#[test]
fn cases_that_fall_through_share_a_block() {
    let body = "OpSelectionMerge %end None
        OpSwitch %u2 %default 1 %one 3 %three
        %one = OpLabel OpBranch %default
        %default = OpLabel %x = OpPhi %uint %u0 %entry %u1 %one OpBranch %three
        %three = OpLabel %y = OpPhi %uint %u3 %entry %x %default OpBranch %end
        %end = OpLabel";
    assert_snapshot!(check("", body), @r"
    entry fragment main

    fn main() {
      switch 2u case 1u, 3u default {
        %1: bool = equal 2u, 1u
        %2: bool = not_equal 2u, 3u
        %3: u32 = if %1 {
          exit_if 1u
        } else {
          exit_if 0u
        }
        %4: u32 = if %2 {
          exit_if %3
        } else {
          exit_if 3u
        }
        exit_switch
      }
      return
    }
    ");
}

#[test]
fn a_value_is_carried_and_a_pointer_made_again_outside_its_construct() {
    let declarations = "%p = OpTypePointer Private %vec4 %v = OpVariable %p Private
        %pf = OpTypePointer Private %float";
    let body = "OpSelectionMerge %end None OpBranchConditional %true %then %else
        %then = OpLabel
        %index = OpIAdd %uint %u1 %u1
        %pointer = OpAccessChain %pf %v %index
        OpBranch %end
        %else = OpLabel OpKill
        %end = OpLabel OpStore %pointer %f1";
    assert_snapshot!(check(declarations, body), @r"
    var @global: ptr<private, vec4<f32>> = vec4<f32>()
    entry fragment main

    fn main() {
      %1: u32 = if true {
        %2: u32 = add 1u, 1u
        %3: ptr<private, f32> = access @global, %2
        exit_if %2
      } else {
        terminateInvocation
        return
      }
      %4: ptr<private, f32> = access @global, %1
      store %4, 1.0f
      return
    }
    ");
}

#[test]
fn a_break_through_a_switch_sets_a_flag() {
    let body = "OpBranch %loop
        %loop = OpLabel OpLoopMerge %end %next None OpBranch %body
        %body = OpLabel OpSelectionMerge %next None OpSwitch %u1 %next 1 %case
        %case = OpLabel OpBranch %end
        %next = OpLabel OpBranch %loop
        %end = OpLabel";
    assert_snapshot!(check("", body), @r"
    entry fragment main

    fn main() {
      %escaping: ptr<function, bool> = var false
      loop initializer {
        next_iteration
      } body {
        switch 1u case 1u {
          store %escaping, true
          exit_switch
        } default {
          continue
        }
        %1: bool = load %escaping
        if %1 {
          store %escaping, false
          exit_loop
        } else {
          exit_if
        }
        unreachable
      } continuing {
        next_iteration
      }
      return
    }
    ");
}

#[test]
fn unreachable_blocks_and_functions_are_not_read() {
    let unused =
        "%unused = OpFunction %void None %fn %l = OpLabel OpEmitVertex OpReturn OpFunctionEnd";
    assert_snapshot!(check(unused, "OpReturn %dead = OpLabel OpEmitVertex"), @r"
    entry fragment main

    fn main() {
      return
    }
    ");
}

#[test]
fn a_nested_value_reaches_the_continuing_block_in_a_variable() {
    let body = "OpBranch %loop
        %loop = OpLabel OpLoopMerge %end %next None OpBranch %body
        %body = OpLabel OpSelectionMerge %merge None OpBranchConditional %true %then %else
        %then = OpLabel %x = OpIAdd %uint %u1 %u1 OpBranchConditional %false %next %merge
        %else = OpLabel OpBranch %end
        %merge = OpLabel OpBranch %next
        %next = OpLabel %y = OpIAdd %uint %x %x OpBranch %loop
        %end = OpLabel";
    assert_snapshot!(check("", body), @r"
    entry fragment main

    fn main() {
      %1: ptr<function, u32> = var 0u
      loop initializer {
        next_iteration
      } body {
        if true {
          %2: u32 = add 1u, 1u
          store %1, %2
          if false {
            continue
          } else {
            exit_if
          }
          exit_if
        } else {
          exit_loop
        }
        continue
      } continuing {
        %3: u32 = load %1
        %4: u32 = load %1
        %5: u32 = add %3, %4
        next_iteration
      }
      return
    }
    ");
}
