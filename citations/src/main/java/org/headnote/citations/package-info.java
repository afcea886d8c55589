/** Finds and normalises legal citations. No I/O; usable alone. */
@NullMarked
package org.headnote.citations;

import org.jspecify.annotations.NullMarked;
