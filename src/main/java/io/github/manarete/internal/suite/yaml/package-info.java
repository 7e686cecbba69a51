/** YAML as people write it, read into a tree of text that knows its lines. */
@NullMarked
package io.github.manarete.internal.suite.yaml;

import org.jspecify.annotations.NullMarked;
