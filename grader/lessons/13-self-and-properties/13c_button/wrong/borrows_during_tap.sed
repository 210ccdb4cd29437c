# fails: uses memory soundly
# says: used here, inside a block that this line runs
s/\[_onTap retain\]/_onTap/
/\[running release\]/d
