# fails: uses memory soundly
# says: of its own
s/\[old release\]/[old autorelease]/
s/\[_onTap retain\]/_onTap/
/\[running release\]/d
