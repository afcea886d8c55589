/** Asks the sources for what the index lacks, while someone waits. */
@NullMarked
package org.headnote.research.live;

import org.jspecify.annotations.NullMarked;
