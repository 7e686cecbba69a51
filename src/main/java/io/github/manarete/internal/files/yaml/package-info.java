/** YAML as people write it, read into a tree of text that knows its lines. */
@NullMarked
package io.github.manarete.internal.files.yaml;

import org.jspecify.annotations.NullMarked;
