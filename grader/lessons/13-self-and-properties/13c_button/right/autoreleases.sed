# The caller's pool keeps the running block until the tap is over.
s/\[old release\]/[old autorelease]/
s/\[_onTap retain\]/[[_onTap retain] autorelease]/
/\[running release\]/d
