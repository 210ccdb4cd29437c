# fails: stores an object as ARC does
# says: is not left to an autorelease pool
s/objc_release(old)/objc_autorelease(old)/
