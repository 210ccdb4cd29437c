# fails: owns a capture, and borrows for a __block variable
# says: does not release what it held
s/^    \*slot = objc_retain.*/    if (*slot != value)\n      objc_release((void *)*slot);\n&/
