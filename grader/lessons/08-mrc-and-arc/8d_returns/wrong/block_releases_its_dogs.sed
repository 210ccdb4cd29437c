# fails: returns a block as ARC does
s/^  Trick literal = ^{/  objc_retain(dog);\n  objc_retain(other);\n&/
s/^    meet(dog, other);/&\n    objc_release(dog);\n    objc_release(other);/
