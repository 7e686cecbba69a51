/** Reading and writing users' files, and telling users what is wrong with them. */
@NullMarked
package io.github.manarete.internal.files;

import org.jspecify.annotations.NullMarked;
