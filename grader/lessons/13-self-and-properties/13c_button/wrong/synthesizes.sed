# fails: builds
# says: It uses `@property`
/^- (Action)onTap;/d
s/^- (void)setOnTap:(Action)onTap;/@property(nonatomic, copy) Action onTap;/
/^- (Action)onTap {/,/^}/d
/^- (void)setOnTap:(Action)onTap {/,/^}/d
