// Other compilers' output includes this. All that it uses is in <metal_stdlib>.
#pragma once
