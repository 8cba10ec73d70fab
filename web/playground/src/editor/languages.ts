// Colours for the editors. The compiler judges the text, so these only have to look right.

import { StreamLanguage } from "@codemirror/language";
import { simpleMode } from "@codemirror/legacy-modes/mode/simple-mode";

const keywords = `
  alias break buffer case cbuffer centroid const const_assert constant continue continuing default
  device diagnostic discard do else enable flat fn for fragment groupshared highp if in inout kernel
  layout let loop lowp mediump namespace out override precision readonly register requires return
  shared static struct switch template thread threadgroup uniform using var vertex while writeonly`;

const types = String.raw`
  void bool [iuf](?:8|16|32|64) (?:packed_)?(?:float|half|double|u?int|u?short|bool)(?:[2-4](?:x[2-4])?)?
  [biud]?vec[2-4][iufh]? d?mat[2-4](?:x[2-4][fh]?)? array atomic ptr texture_\w+ texture[123]\w+
  [iu]?(?:sampler|image)\w* [A-Z][a-z]\w*`;

function anyOf(words: string): RegExp {
  return new RegExp(`(?:${words.trim().split(/\s+/).join("|")})\\b`);
}

const number = /0x[\da-f.]+(?:p[-+]?\d+)?\w*|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?\w*/i;
const string = /"(?:[^"\\]|\\.)*"/;

/** WGSL, GLSL, HLSL and Metal. */
export const shading = StreamLanguage.define(
  simpleMode({
    start: [
      { regex: /\/\/.*/, token: "comment" },
      { regex: /\/\*/, token: "comment", next: "comment" },
      { regex: /#\s*\w+|@\w+|\[\[\w+|\]\](?=[,;) ])/, token: "meta" },
      { regex: string, token: "string" },
      { regex: number, token: "number" },
      { regex: /(?:true|false)\b/, token: "number" },
      { regex: anyOf(keywords), token: "keyword" },
      { regex: anyOf(types), token: "typeName" },
      { regex: /\w+(?=\()/, token: "labelName" },
      { regex: /\w+/, token: null },
      { regex: /\{/, token: null, indent: true },
      { regex: /\}/, token: null, dedent: true },
    ],
    comment: [
      { regex: /.*?\*\//, token: "comment", next: "start" },
      { regex: /.*/, token: "comment" },
    ],
    languageData: { commentTokens: { line: "//" }, indentOnInput: /^\s*\}$/ },
  }),
);

/** SPIR-V assembly and the IR. */
export const assembly = StreamLanguage.define(
  simpleMode({
    start: [
      { regex: /;.*|\/\/.*/, token: "comment" },
      { regex: string, token: "string" },
      { regex: /[%@][\w.]+/, token: "labelName" },
      { regex: /Op\w+|(?:fn|entry|struct|var|if|else|loop|switch|return)\b/, token: "keyword" },
      { regex: number, token: "number" },
      { regex: anyOf(types), token: "typeName" },
      { regex: /\w+/, token: null },
    ],
    languageData: { commentTokens: { line: ";" } },
  }),
);
