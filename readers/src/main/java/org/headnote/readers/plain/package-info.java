/** Plain records, for collections in no publisher's format. */
@NullMarked
package org.headnote.readers.plain;

import org.jspecify.annotations.NullMarked;
