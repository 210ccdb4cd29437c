# fails: returns a block as ARC does
# says: The block owns each of its dogs once
s/^  Trick literal = ^{/  __block id one = objc_retainAutorelease(dog), two = objc_retainAutorelease(other);\n&/
s/^    meet(dog, other);/    meet(one, two);/
