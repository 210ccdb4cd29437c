# says: 70 taps
# says: The index 32 is outside an array of length 32
# fails: uses memory soundly
s/^  Action _onTap;/&\n  int _depth;\n  Action _running[32];/
s/Action running = /&_running[_depth++] = /
s/\[running release\]/[_running[--_depth] release]/
