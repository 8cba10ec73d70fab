//! The binary and text formats.

use insta::assert_snapshot;
use tint_diagnostics::Source;
use tint_spirv::{assemble, read_binary};

use crate::{read, shader};

fn words(text: &str) -> Vec<u32> {
    let bytes = assemble(text).unwrap();
    bytes.as_chunks().0[5..].iter().map(|&word| u32::from_le_bytes(word)).collect()
}

#[test]
fn text_and_both_byte_orders_give_the_same_module() {
    let text = shader("OpName %x \"größe\"", "%x = OpIAdd %uint %u1 %u2");
    let little = assemble(&text).unwrap();
    let big: Vec<u8> = little.chunks(4).flat_map(|word| word.iter().rev()).copied().collect();
    let unaligned = [&[0], &little[..]].concat();
    let expected = tint_ir::dump(&read(&text)).to_string();
    assert!(expected.contains("größe"));
    for bytes in [&little[..], &big, &unaligned[1..]] {
        assert_eq!(tint_ir::dump(&read_binary(bytes).unwrap().0).to_string(), expected);
    }
}

#[test]
fn operands_are_encoded_by_the_grammar() {
    assert_eq!(words("OpName %a \"a\\\"; b\" ; comment"), [4 << 16 | 5, 1, 0x203B_2261, 0x62]);
    assert_eq!(words("OpDecorate %7\r\n BuiltIn FragCoord"), [4 << 16 | 71, 1, 11, 15]);
    assert_eq!(words("; comment\rOpCapability Shader"), [2 << 16 | 17, 1]);
    assert_eq!(words("OpStore %a %b Aligned|Volatile 16"), [5 << 16 | 62, 1, 2, 3, 16]);
    assert_eq!(words("%t=OpTypeInt 64 1 %c = OpConstant %t -2")[4..], [5 << 16 | 43, 1, 2, !1, !0]);
    assert_eq!(words("OpDecorateStringGOOGLE %a UserSemantic \"\""), [4 << 16 | 5632, 1, 5635, 0]);
}

#[test]
fn damaged_binaries() {
    let sound = assemble(&shader("", "%x = OpIAdd %uint %u1 %u2")).unwrap();
    let length = sound.len();
    let with_word = |offset: usize, word: u32| {
        [&sound[..offset], &word.to_le_bytes(), &sound[offset + 4..]].concat()
    };
    let cases = [
        b"void main() {}".to_vec(),
        sound[..12].to_vec(),
        sound[..20].to_vec(),
        sound[..length - 1].to_vec(),
        sound[..length - 4].to_vec(),
        sound[..length - 12].to_vec(),
        with_word(4, 0x0002_0000),
        with_word(12, u32::MAX),
        with_word(12, 3),
        with_word(20, 0),
        with_word(20, 1 << 16 | 9),
        with_word(length - 12, 1000),
    ];
    let errors: Vec<_> = cases.iter().map(|bytes| read_binary(bytes).unwrap_err()).collect();
    assert_snapshot!(Source::binary("test.spv").render(&errors), @r"
    error: this is not SPIR-V: it does not start with the magic number 0x07230203
     = in test.spv

    error: the module is truncated: it ends within its header
     = in test.spv

    error: the module has no entry point
     = in test.spv

    error: the module is truncated: 407 bytes are not whole words
     = in test.spv

    error: the module ends within this function
     = in test.spv at word 88: OpFunction

    error: the module is truncated: 5 words are needed and 4 are left
     = in test.spv at word 95: OpIAdd

    error: SPIR-V 2.0 is not supported; versions 1.0 to 1.6 are
     = in test.spv

    error: the id bound is 4294967295, above the limit of 4194303
     = in test.spv

    error: `%3` is not below the module's id bound
     = in test.spv at word 13: OpTypeBool

    error: an instruction has a length of zero
     = in test.spv at word 5: OpNop

    error: opcode 9 is unknown
     = in test.spv at word 5

    error: `%1000` is not defined before this use
     = in test.spv at word 95: OpIAdd
    ");
}
