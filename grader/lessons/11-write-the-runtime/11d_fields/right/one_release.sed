s/^    _Block_release(value);/    objc_release((void *)value);/
s/_Block_copy(value)/objc_retainBlock((void *)value)/
