/** The records that cross stages. */
@NullMarked
package org.headnote.schemas;

import org.jspecify.annotations.NullMarked;
