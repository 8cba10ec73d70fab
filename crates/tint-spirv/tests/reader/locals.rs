//! Where a function's variables are declared. Each starts as zero, wherever that is.

use insta::assert_snapshot;

use crate::{check, read, shader_with_output};

const POINTER: &str = "%local = OpTypePointer Function %uint";

fn stores(body: &str) -> Vec<u32> {
    tint_interpreter::stores(&read(&shader_with_output(POINTER, body)), 99)
}

#[test]
fn a_variable_is_declared_by_its_first_store_if_that_reaches_every_use() {
    let body = "%inner = OpVariable %local Function  %outer = OpVariable %local Function
        OpSelectionMerge %end None  OpBranchConditional %true %then %end
        %then = OpLabel
        OpStore %inner %u2  %x = OpLoad %uint %inner  OpStore %outer %x  OpBranch %end
        %end = OpLabel
        %y = OpLoad %uint %outer";
    assert_snapshot!(check(POINTER, body), @r"
    entry fragment main

    fn main() {
      %1: ptr<function, u32> = var 0u
      if true {
        %2: ptr<function, u32> = var 2u
        %3: u32 = load %2
        store %1, %3
        exit_if
      } else {
        exit_if
      }
      %4: u32 = load %1
      return
    }
    ");
}

#[test]
fn a_variable_that_a_loop_reads_first_keeps_its_value_between_trips() {
    let body = "%v = OpVariable %local Function  OpBranch %loop
        %loop = OpLabel
        %old = OpLoad %uint %v  OpStore %out %old
        %new = OpIAdd %uint %old %u1  OpStore %v %new
        %more = OpULessThan %bool %new %u3
        OpLoopMerge %end %loop None  OpBranchConditional %more %loop %end
        %end = OpLabel";
    assert_eq!(stores(body), [0, 1, 2]);
}

/// `%copy` is defined just after the declaration of `%v`, and leaves by too many exits to be a result.
#[test]
fn a_value_keeps_its_place_when_the_declaration_ahead_of_it_moves() {
    let body = "%v = OpVariable %local Function  OpBranch %loop
        %loop = OpLabel
        OpLoopMerge %end %next None  OpBranch %body
        %body = OpLabel
        %sum = OpIAdd %uint %u1 %u2  OpStore %v %sum  %copy = OpCopyObject %uint %sum
        OpSelectionMerge %f None  OpBranchConditional %true %end %f
        %f = OpLabel  OpSelectionMerge %g None  OpBranchConditional %true %end %g
        %g = OpLabel  OpSelectionMerge %h None  OpBranchConditional %true %end %h
        %h = OpLabel  OpSelectionMerge %i None  OpBranchConditional %true %end %i
        %i = OpLabel  OpSelectionMerge %j None  OpBranchConditional %true %end %j
        %j = OpLabel  OpBranch %next
        %next = OpLabel OpBranch %loop
        %end = OpLabel
        %x = OpLoad %uint %v  OpStore %out %x  OpStore %out %copy";
    assert_eq!(stores(body), [3, 3]);
}
