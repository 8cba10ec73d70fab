#version 310 es

struct Table {
  uvec4 rows[33][2];
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[3];
};
layout(std430, binding = 1) buffer table_block {
  uvec4 rows[33][2];
} table;

uint pick(uint row) {
  return table.rows[min(row, 32u)][1].z;
}

Table tint_load_table_Table() {
  return Table(table.rows);
}

void main() {
  out_[0] = table.rows[min(gl_NumWorkGroups.x, 32u)][1].y;
  out_[1] = pick(gl_NumWorkGroups.x + 1u);
  Table changed = tint_load_table_Table();
  changed.rows[4][0].z++;
  out_[2] = changed.rows[4][0].z;
}
