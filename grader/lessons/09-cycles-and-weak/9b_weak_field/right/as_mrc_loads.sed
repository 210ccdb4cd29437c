s/objc_loadWeakRetained/objc_loadWeak/
/objc_release(strong)/d
s/objc_copyWeak(.*/objc_initWeak(\&dst->screen, objc_loadWeak(\&src->screen));/
