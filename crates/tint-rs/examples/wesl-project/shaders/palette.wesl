const HAZE = vec3f(0.7, 0.75, 0.8);
const ZENITH = vec3f(0.2, 0.4, 0.9);
