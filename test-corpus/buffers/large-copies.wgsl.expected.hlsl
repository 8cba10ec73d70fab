struct TintHostValues {
  uint tint_num_workgroups_x;
  uint tint_num_workgroups_y;
  uint tint_num_workgroups_z;
};

typedef uint4 Array[2];

typedef uint4 Array_1[33][2];

struct Table {
  uint4 rows[33][2];
};

Table make_Table(uint4 _1[33][2]) {
  Table _0 = {_1};
  return _0;
}

cbuffer tint_host_values_block : register(b1, space1000) {
  TintHostValues tint_host_values;
};
ByteAddressBuffer table : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

Array tint_load_table_array(uint at) {
  uint4 value[2];
  for (uint i = 0u; i < 2u; i++) {
    value[i] = table.Load4(at * 4u + i * 16u);
  }
  return value;
}

uint pick(uint row) {
  return tint_load_table_array(min(row, 32u) * 8u)[1].z;
}

Array_1 tint_load_table_array_1(uint at) {
  uint4 value[33][2];
  for (uint i = 0u; i < 33u; i++) {
    value[i] = tint_load_table_array(at + i * 8u);
  }
  return value;
}

Table tint_load_table_Table(uint at) {
  return make_Table(tint_load_table_array_1(at));
}

[numthreads(1, 1, 1)] void main() {
  uint3 one = uint3(tint_host_values.tint_num_workgroups_x, tint_host_values.tint_num_workgroups_y, tint_host_values.tint_num_workgroups_z);
  out_.Store(0u, tint_load_table_array(min(one.x, 32u) * 8u)[1].y);
  out_.Store(4u, pick(one.x + 1u));
  Table changed = tint_load_table_Table(0u);
  changed.rows[4][0].z++;
  out_.Store(8u, changed.rows[4][0].z);
}
