/** What a lawyer asks: search, look up, read, cited by. */
@NullMarked
package org.headnote.research;

import org.jspecify.annotations.NullMarked;
