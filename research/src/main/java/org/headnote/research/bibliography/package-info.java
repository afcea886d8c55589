/** Each user's list of the authorities that they cite, and its exports. */
@NullMarked
package org.headnote.research.bibliography;

import org.jspecify.annotations.NullMarked;
