#version 310 es

struct Table {
  uvec4 rows[32][2];
  uvec4 extra;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[3];
};
layout(std430, binding = 1) buffer table_block {
  uvec4 rows[32][2];
  uvec4 extra;
} table;

uint pick(Table whole, uint row) {
  uvec4 rows[32][2] = whole.rows;
  return rows[min(row, 31u)][1].z;
}

Table tint_load_table_Table() {
  return Table(table.rows, table.extra);
}

void main() {
  Table copy = tint_load_table_Table();
  out_[0] = copy.rows[min(gl_NumWorkGroups.x, 31u)][1].y;
  out_[1] = pick(copy, gl_NumWorkGroups.x + 1u);
  Table changed = copy;
  changed.rows[4][0].z++;
  out_[2] = changed.rows[4][0].z;
}
