/** CourtListener's bulk exports. */
@NullMarked
package org.headnote.crawler.courtlistener;

import org.jspecify.annotations.NullMarked;
