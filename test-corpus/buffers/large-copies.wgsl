// A large value that is read from a read-only buffer is indexed there, also by a callee.
// input 1: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31
// input 1: 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60
// input 1: 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89
// input 1: 90 91 92 93 94 95 96 97 98 99 100 101 102 103 104 105 106 107 108 109 110 111 112 113
// input 1: 114 115 116 117 118 119 120 121 122 123 124 125 126 127 128 129 130 131 132 133 134 135
// input 1: 136 137 138 139 140 141 142 143 144 145 146 147 148 149 150 151 152 153 154 155 156 157
// input 1: 158 159 160 161 162 163 164 165 166 167 168 169 170 171 172 173 174 175 176 177 178 179
// input 1: 180 181 182 183 184 185 186 187 188 189 190 191 192 193 194 195 196 197 198 199 200 201
// input 1: 202 203 204 205 206 207 208 209 210 211 212 213 214 215 216 217 218 219 220 221 222 223
// input 1: 224 225 226 227 228 229 230 231 232 233 234 235 236 237 238 239 240 241 242 243 244 245
// input 1: 246 247 248 249 250 251 252 253 254 255 256 257 258 259 260 261 262 263
// expect: 13 22 35

struct Table { rows: array<array<vec4u, 2>, 33> }

@group(0) @binding(0) var<storage, read_write> out: array<u32, 3>;
@group(0) @binding(1) var<storage> table: Table;

fn pick(whole: Table, row: u32) -> u32 {
  let rows = whole.rows;
  return rows[row][1].z;
}

@compute @workgroup_size(1)
fn main(@builtin(num_workgroups) one: vec3u) {
  let copy = table;
  out[0] = copy.rows[one.x][1].y;
  out[1] = pick(copy, one.x + 1);
  var changed = copy;
  changed.rows[4][0].z += 1;
  out[2] = changed.rows[4][0].z;
}
