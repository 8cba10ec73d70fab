#version 300 es
precision highp float;
precision highp int;

in float tint_varying_0;
layout(location = 0) out float A;

void main() {
bool a = false;
bool b;
if (tint_varying_0 < 0.0) {
A = 0.0;
return;
} else if (tint_varying_0 < 1.0) {
A = 1.0;
return;
} else if (tint_varying_0 < 2.0) {
A = 2.0;
return;
} else if (tint_varying_0 < 3.0) {
A = 3.0;
return;
} else if (tint_varying_0 < 4.0) {
A = 4.0;
return;
} else if (tint_varying_0 < 5.0) {
A = 5.0;
return;
} else if (tint_varying_0 < 6.0) {
A = 6.0;
return;
} else if (tint_varying_0 < 7.0) {
A = 7.0;
return;
} else if (tint_varying_0 < 8.0) {
A = 8.0;
return;
} else if (tint_varying_0 < 9.0) {
A = 9.0;
return;
} else if (tint_varying_0 < 10.0) {
A = 10.0;
return;
} else if (tint_varying_0 < 11.0) {
A = 11.0;
return;
} else if (tint_varying_0 < 12.0) {
A = 12.0;
return;
} else if (tint_varying_0 < 13.0) {
A = 13.0;
return;
} else if (tint_varying_0 < 14.0) {
A = 14.0;
return;
} else if (tint_varying_0 < 15.0) {
A = 15.0;
return;
} else if (tint_varying_0 < 16.0) {
A = 16.0;
return;
} else if (tint_varying_0 < 17.0) {
A = 17.0;
return;
} else if (tint_varying_0 < 18.0) {
A = 18.0;
return;
} else if (tint_varying_0 < 19.0) {
A = 19.0;
return;
} else if (tint_varying_0 < 20.0) {
A = 20.0;
return;
} else if (tint_varying_0 < 21.0) {
A = 21.0;
return;
} else if (tint_varying_0 < 22.0) {
A = 22.0;
return;
} else if (tint_varying_0 < 23.0) {
A = 23.0;
return;
} else if (tint_varying_0 < 24.0) {
A = 24.0;
return;
} else if (tint_varying_0 < 25.0) {
A = 25.0;
return;
} else if (tint_varying_0 < 26.0) {
A = 26.0;
return;
} else if (tint_varying_0 < 27.0) {
A = 27.0;
return;
} else if (tint_varying_0 < 28.0) {
A = 28.0;
return;
} else if (tint_varying_0 < 29.0) {
A = 29.0;
return;
} else if (tint_varying_0 < 30.0) {
A = 30.0;
return;
} else if (tint_varying_0 < 31.0) {
A = 31.0;
return;
} else if (tint_varying_0 < 32.0) {
A = 32.0;
return;
} else if (tint_varying_0 < 33.0) {
A = 33.0;
return;
} else if (tint_varying_0 < 34.0) {
A = 34.0;
return;
} else if (tint_varying_0 < 35.0) {
A = 35.0;
return;
} else if (tint_varying_0 < 36.0) {
A = 36.0;
return;
} else if (tint_varying_0 < 37.0) {
A = 37.0;
return;
} else if (tint_varying_0 < 38.0) {
A = 38.0;
return;
} else if (tint_varying_0 < 39.0) {
A = 39.0;
return;
} else if (tint_varying_0 < 40.0) {
A = 40.0;
return;
} else if (tint_varying_0 < 41.0) {
A = 41.0;
return;
} else if (tint_varying_0 < 42.0) {
A = 42.0;
return;
} else if (tint_varying_0 < 43.0) {
A = 43.0;
return;
} else if (tint_varying_0 < 44.0) {
A = 44.0;
return;
} else if (tint_varying_0 < 45.0) {
A = 45.0;
return;
} else if (tint_varying_0 < 46.0) {
A = 46.0;
return;
} else if (tint_varying_0 < 47.0) {
A = 47.0;
return;
} else if (tint_varying_0 < 48.0) {
A = 48.0;
return;
} else if (tint_varying_0 < 49.0) {
A = 49.0;
return;
} else if (tint_varying_0 < 50.0) {
A = 50.0;
return;
} else if (tint_varying_0 < 51.0) {
A = 51.0;
return;
} else if (tint_varying_0 < 52.0) {
A = 52.0;
return;
} else if (tint_varying_0 < 53.0) {
A = 53.0;
return;
} else if (tint_varying_0 < 54.0) {
A = 54.0;
return;
} else if (tint_varying_0 < 55.0) {
A = 55.0;
return;
} else if (tint_varying_0 < 56.0) {
A = 56.0;
return;
} else if (tint_varying_0 < 57.0) {
A = 57.0;
return;
} else if (tint_varying_0 < 58.0) {
A = 58.0;
return;
} else if (tint_varying_0 < 59.0) {
A = 59.0;
return;
} else if (tint_varying_0 < 60.0) {
A = 60.0;
return;
} else if (tint_varying_0 < 61.0) {
A = 61.0;
return;
} else if (tint_varying_0 < 62.0) {
A = 62.0;
return;
} else if (tint_varying_0 < 63.0) {
A = 63.0;
return;
} else {
a = true;
b = false;
}
bool c;
if (a) {
if (tint_varying_0 < 64.0) {
A = 64.0;
return;
} else if (tint_varying_0 < 65.0) {
A = 65.0;
return;
} else if (tint_varying_0 < 66.0) {
A = 66.0;
return;
} else if (tint_varying_0 < 67.0) {
A = 67.0;
return;
} else if (tint_varying_0 < 68.0) {
A = 68.0;
return;
} else if (tint_varying_0 < 69.0) {
A = 69.0;
return;
} else if (tint_varying_0 < 70.0) {
A = 70.0;
return;
} else if (tint_varying_0 < 71.0) {
A = 71.0;
return;
} else if (tint_varying_0 < 72.0) {
A = 72.0;
return;
} else if (tint_varying_0 < 73.0) {
A = 73.0;
return;
} else if (tint_varying_0 < 74.0) {
A = 74.0;
return;
} else if (tint_varying_0 < 75.0) {
A = 75.0;
return;
} else if (tint_varying_0 < 76.0) {
A = 76.0;
return;
} else if (tint_varying_0 < 77.0) {
A = 77.0;
return;
} else if (tint_varying_0 < 78.0) {
A = 78.0;
return;
} else if (tint_varying_0 < 79.0) {
A = 79.0;
return;
} else if (tint_varying_0 < 80.0) {
A = 80.0;
return;
} else if (tint_varying_0 < 81.0) {
A = 81.0;
return;
} else if (tint_varying_0 < 82.0) {
A = 82.0;
return;
} else if (tint_varying_0 < 83.0) {
A = 83.0;
return;
} else if (tint_varying_0 < 84.0) {
A = 84.0;
return;
} else if (tint_varying_0 < 85.0) {
A = 85.0;
return;
} else if (tint_varying_0 < 86.0) {
A = 86.0;
return;
} else if (tint_varying_0 < 87.0) {
A = 87.0;
return;
} else if (tint_varying_0 < 88.0) {
A = 88.0;
return;
} else if (tint_varying_0 < 89.0) {
A = 89.0;
return;
} else if (tint_varying_0 < 90.0) {
A = 90.0;
return;
} else if (tint_varying_0 < 91.0) {
A = 91.0;
return;
} else if (tint_varying_0 < 92.0) {
A = 92.0;
return;
} else if (tint_varying_0 < 93.0) {
A = 93.0;
return;
} else if (tint_varying_0 < 94.0) {
A = 94.0;
return;
} else if (tint_varying_0 < 95.0) {
A = 95.0;
return;
} else if (tint_varying_0 < 96.0) {
A = 96.0;
return;
} else if (tint_varying_0 < 97.0) {
A = 97.0;
return;
} else if (tint_varying_0 < 98.0) {
A = 98.0;
return;
} else if (tint_varying_0 < 99.0) {
A = 99.0;
return;
} else if (tint_varying_0 < 100.0) {
A = 100.0;
return;
} else if (tint_varying_0 < 101.0) {
A = 101.0;
return;
} else if (tint_varying_0 < 102.0) {
A = 102.0;
return;
} else if (tint_varying_0 < 103.0) {
A = 103.0;
return;
} else if (tint_varying_0 < 104.0) {
A = 104.0;
return;
} else if (tint_varying_0 < 105.0) {
A = 105.0;
return;
} else if (tint_varying_0 < 106.0) {
A = 106.0;
return;
} else if (tint_varying_0 < 107.0) {
A = 107.0;
return;
} else if (tint_varying_0 < 108.0) {
A = 108.0;
return;
} else if (tint_varying_0 < 109.0) {
A = 109.0;
return;
} else if (tint_varying_0 < 110.0) {
A = 110.0;
return;
} else if (tint_varying_0 < 111.0) {
A = 111.0;
return;
} else if (tint_varying_0 < 112.0) {
A = 112.0;
return;
} else if (tint_varying_0 < 113.0) {
A = 113.0;
return;
} else if (tint_varying_0 < 114.0) {
A = 114.0;
return;
} else if (tint_varying_0 < 115.0) {
A = 115.0;
return;
} else if (tint_varying_0 < 116.0) {
A = 116.0;
return;
} else if (tint_varying_0 < 117.0) {
A = 117.0;
return;
} else if (tint_varying_0 < 118.0) {
A = 118.0;
return;
} else if (tint_varying_0 < 119.0) {
A = 119.0;
return;
} else if (tint_varying_0 < 120.0) {
A = 120.0;
return;
} else if (tint_varying_0 < 121.0) {
A = 121.0;
return;
} else if (tint_varying_0 < 122.0) {
A = 122.0;
return;
} else if (tint_varying_0 < 123.0) {
A = 123.0;
return;
} else if (tint_varying_0 < 124.0) {
A = 124.0;
return;
} else if (tint_varying_0 < 125.0) {
A = 125.0;
return;
} else if (tint_varying_0 < 126.0) {
A = 126.0;
return;
} else {
c = true;
}
} else {
c = b;
}
if (c) {
if (tint_varying_0 < 127.0) {
A = 127.0;
return;
} else if (tint_varying_0 < 128.0) {
A = 128.0;
return;
} else if (tint_varying_0 < 129.0) {
A = 129.0;
return;
} else if (tint_varying_0 < 130.0) {
A = 130.0;
return;
} else {
A = tint_varying_0;
return;
}
}
}
