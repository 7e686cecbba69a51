package io.github.manarete.internal.rulebase;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The imports of a source and its preludes.
 *
 * @param wildcards the packages and classes whose types are imported with {@code .*}
 * @param staticWildcards the classes whose static members are
 */
record Imports(List<String> wildcards, List<String> staticWildcards) {
    private static final Pattern WILDCARD = Pattern.compile("\\bimport\\s++(static\\s++)?([\\w.$]+)\\.\\*");

    static Imports of(Source source) {
        Imports imports = new Imports(new ArrayList<>(), new ArrayList<>());
        for (DrlFile file : source.preludesAndFiles()) {
            Matcher matcher = WILDCARD.matcher(file.code());
            while (matcher.find()) {
                (matcher.group(1) == null ? imports.wildcards : imports.staticWildcards).add(matcher.group(2));
            }
        }
        return imports;
    }
}
