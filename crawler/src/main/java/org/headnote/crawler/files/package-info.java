/** Files and folders on this machine. */
@NullMarked
package org.headnote.crawler.files;

import org.jspecify.annotations.NullMarked;
