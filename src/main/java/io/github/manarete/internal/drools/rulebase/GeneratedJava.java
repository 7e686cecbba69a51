package io.github.manarete.internal.drools.rulebase;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.codegen.common.GeneratedFile;
import org.drools.model.codegen.execmodel.PackageSources;

/** Amends the Java that Drools generates, so that sources compiled at different times can share a network. */
final class GeneratedJava {
    private static final String METADATA = "DomainClassesMetadata";
    private static final Pattern PROPERTY_INDEX =
            Pattern.compile(METADATA + "\\w++\\.[\\w$]++\\.getPropertyIndex\\(\"([^\"]*+)\"\\)");
    private static final Pattern METADATA_ARGUMENT = Pattern.compile(",\\s*+" + METADATA + "\\w++\\.[\\w$]++");
    private static final Pattern CONSTRAINT =
            Pattern.compile("\"(GENERATED_\\w++)(\",(?:\\s*+[\\w$]++,)*+\\s*+([\\w.]+)\\.INSTANCE)");
    private static final Pattern CALL = Pattern.compile("(?<![\\w$])([\\w$]++)\\(");
    private static final Pattern RULE_NAME_COMMENT = Pattern.compile("(?m)^\\h*+\\* Rule name: .*+$");

    private final Map<String, String> files = new TreeMap<>();
    private final List<String> ownFunctions;
    private final String id;

    private GeneratedJava(List<String> ownFunctions, String id) {
        this.ownFunctions = ownFunctions;
        this.id = id;
    }

    /** The files by path. {@code ownFunctions} are the names that may mean something else in another source. */
    static Map<String, String> of(PackageSources sources, List<String> ownFunctions, String id) {
        List<GeneratedFile> all = new ArrayList<>();
        sources.collectGeneratedFiles(all);
        GeneratedJava java = new GeneratedJava(ownFunctions, id);
        all.forEach(file -> java.files.put(file.relativePath().replace('\\', '/'), new String(file.contents(), UTF_8)));
        java.files.keySet().removeIf(path -> path.contains("/" + METADATA));
        java.files.replaceAll((path, text) -> java.keepOwnCallsApart(numberPropertiesByName(withoutNames(text))));
        return java.files;
    }

    /** A rule's name could close the comment that it stands in. */
    private static String withoutNames(String java) {
        return RULE_NAME_COMMENT.matcher(java).replaceAll("");
    }

    /**
     * Drools numbers a fact's properties in order, and hashes together the constraints that have one number. Files
     * compiled before and after a fact gained a property would disagree, so the number comes from the name instead.
     * With property reactivity off, the classes that held the numbers have no other use.
     */
    private static String numberPropertiesByName(String java) {
        String numbered = PROPERTY_INDEX
                .matcher(java)
                .replaceAll(index -> Integer.toString(index.group(1).hashCode() & Integer.MAX_VALUE));
        return METADATA_ARGUMENT.matcher(numbered).replaceAll("");
    }

    /** Drools evaluates constraints that read alike only once, even if each calls its own file's function. */
    private String keepOwnCallsApart(String java) {
        return CONSTRAINT
                .matcher(java)
                .replaceAll(constraint -> Matcher.quoteReplacement(
                        "\"" + constraint.group(1) + (callsOwnFunction(constraint) ? id : "") + constraint.group(2)));
    }

    private boolean callsOwnFunction(MatchResult constraint) {
        String predicate = files.getOrDefault(constraint.group(3).replace('.', '/') + ".java", "");
        return CALL.matcher(predicate).results().anyMatch(call -> ownFunctions.contains(call.group(1)));
    }
}
