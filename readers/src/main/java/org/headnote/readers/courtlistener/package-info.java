/** CourtListener's decisions. */
@NullMarked
package org.headnote.readers.courtlistener;

import org.jspecify.annotations.NullMarked;
