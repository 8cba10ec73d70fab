// expect: 5.0
#version 450
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer Results { float result; };

void main() {
    result = float(float16_t(result + 5.0));
}
