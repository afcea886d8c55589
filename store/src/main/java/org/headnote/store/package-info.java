/** What must not be lost: originals, records and failures. */
@NullMarked
package org.headnote.store;

import org.jspecify.annotations.NullMarked;
