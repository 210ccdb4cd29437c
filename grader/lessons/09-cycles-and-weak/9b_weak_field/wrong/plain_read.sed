# fails: begins and ends its weak slots
# says: does not load its weak slot
s/objc_loadWeakRetained(&__cself->screen)/objc_retain(__cself->screen)/
