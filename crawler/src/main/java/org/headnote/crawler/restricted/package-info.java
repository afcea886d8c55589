/** Sites that may be called only with their owners' permission. */
@NullMarked
package org.headnote.crawler.restricted;

import org.jspecify.annotations.NullMarked;
