// flags: --glsl-version 300es --rename-all
// WebGL 2 refuses 126 `else if`s in a row, so the chain is cut.
@fragment fn main(@location(0) x: f32) -> @location(0) f32 {
  if x < 0 { return 0; }
  else if x < 1 { return 1; } else if x < 2 { return 2; } else if x < 3 { return 3; } else if x < 4 { return 4; } else if x < 5 { return 5; }
  else if x < 6 { return 6; } else if x < 7 { return 7; } else if x < 8 { return 8; } else if x < 9 { return 9; } else if x < 10 { return 10; }
  else if x < 11 { return 11; } else if x < 12 { return 12; } else if x < 13 { return 13; } else if x < 14 { return 14; } else if x < 15 { return 15; }
  else if x < 16 { return 16; } else if x < 17 { return 17; } else if x < 18 { return 18; } else if x < 19 { return 19; } else if x < 20 { return 20; }
  else if x < 21 { return 21; } else if x < 22 { return 22; } else if x < 23 { return 23; } else if x < 24 { return 24; } else if x < 25 { return 25; }
  else if x < 26 { return 26; } else if x < 27 { return 27; } else if x < 28 { return 28; } else if x < 29 { return 29; } else if x < 30 { return 30; }
  else if x < 31 { return 31; } else if x < 32 { return 32; } else if x < 33 { return 33; } else if x < 34 { return 34; } else if x < 35 { return 35; }
  else if x < 36 { return 36; } else if x < 37 { return 37; } else if x < 38 { return 38; } else if x < 39 { return 39; } else if x < 40 { return 40; }
  else if x < 41 { return 41; } else if x < 42 { return 42; } else if x < 43 { return 43; } else if x < 44 { return 44; } else if x < 45 { return 45; }
  else if x < 46 { return 46; } else if x < 47 { return 47; } else if x < 48 { return 48; } else if x < 49 { return 49; } else if x < 50 { return 50; }
  else if x < 51 { return 51; } else if x < 52 { return 52; } else if x < 53 { return 53; } else if x < 54 { return 54; } else if x < 55 { return 55; }
  else if x < 56 { return 56; } else if x < 57 { return 57; } else if x < 58 { return 58; } else if x < 59 { return 59; } else if x < 60 { return 60; }
  else if x < 61 { return 61; } else if x < 62 { return 62; } else if x < 63 { return 63; } else if x < 64 { return 64; } else if x < 65 { return 65; }
  else if x < 66 { return 66; } else if x < 67 { return 67; } else if x < 68 { return 68; } else if x < 69 { return 69; } else if x < 70 { return 70; }
  else if x < 71 { return 71; } else if x < 72 { return 72; } else if x < 73 { return 73; } else if x < 74 { return 74; } else if x < 75 { return 75; }
  else if x < 76 { return 76; } else if x < 77 { return 77; } else if x < 78 { return 78; } else if x < 79 { return 79; } else if x < 80 { return 80; }
  else if x < 81 { return 81; } else if x < 82 { return 82; } else if x < 83 { return 83; } else if x < 84 { return 84; } else if x < 85 { return 85; }
  else if x < 86 { return 86; } else if x < 87 { return 87; } else if x < 88 { return 88; } else if x < 89 { return 89; } else if x < 90 { return 90; }
  else if x < 91 { return 91; } else if x < 92 { return 92; } else if x < 93 { return 93; } else if x < 94 { return 94; } else if x < 95 { return 95; }
  else if x < 96 { return 96; } else if x < 97 { return 97; } else if x < 98 { return 98; } else if x < 99 { return 99; } else if x < 100 { return 100; }
  else if x < 101 { return 101; } else if x < 102 { return 102; } else if x < 103 { return 103; } else if x < 104 { return 104; } else if x < 105 { return 105; }
  else if x < 106 { return 106; } else if x < 107 { return 107; } else if x < 108 { return 108; } else if x < 109 { return 109; } else if x < 110 { return 110; }
  else if x < 111 { return 111; } else if x < 112 { return 112; } else if x < 113 { return 113; } else if x < 114 { return 114; } else if x < 115 { return 115; }
  else if x < 116 { return 116; } else if x < 117 { return 117; } else if x < 118 { return 118; } else if x < 119 { return 119; } else if x < 120 { return 120; }
  else if x < 121 { return 121; } else if x < 122 { return 122; } else if x < 123 { return 123; } else if x < 124 { return 124; } else if x < 125 { return 125; }
  else if x < 126 { return 126; } else if x < 127 { return 127; } else if x < 128 { return 128; } else if x < 129 { return 129; } else if x < 130 { return 130; }
  else { return x; }
}
