package io.github.manarete.internal.suite.reading;

import io.github.manarete.internal.files.yaml.Node;
import java.nio.file.Path;
import java.util.List;

/**
 * A suite whose scenarios are listed but not yet read: reading one takes the card names that the suite's own rules
 * and cards add, and must not stop the others when it fails.
 *
 * @param rules DRL files and folders to load as well
 */
public record Suite(String file, String title, List<RulesPath> rules, List<SuiteCard> cards, List<Item> scenarios) {

    /** A name that no other suite has: where it is, and its title if that says more. */
    public String label(String location) {
        return location.endsWith(title) ? location : title + " (" + location + ")";
    }

    /** A file or folder of DRL, and the line that names it. */
    public record RulesPath(Path path, int line) {}

    /**
     * A scenario as far as selecting it needs.
     *
     * @param namesake the line of an earlier scenario with the same name, or 0
     */
    public record Item(String name, List<String> tags, Node node, int namesake) {
        public int line() {
            return node.line();
        }
    }
}
