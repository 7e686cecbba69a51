package io.github.manarete.internal.docs;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.body.TypeDeclaration;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The pages of {@code docs/reference}, as the Javadoc of what rules may use has them. */
public final class Reference {
    static final Path FOLDER = Path.of("docs/reference");

    private static final Path SOURCES = Path.of("src/main/java/io/github/manarete");
    private static final String NOTICE =
            "<!-- Written from the Javadoc. README.md in this folder says how to write it again. -->\n";
    /** What a host uses to play a game, and no rule does. */
    private static final Set<String> FOR_HOSTS = Set.of("Action", "Answer", "Option", "Position", "Question");

    private Reference() {}

    /** Each page's text, by the name of its file. */
    static Map<String, String> pages() throws IOException {
        Map<Boolean, List<TypeDeclaration<?>>> facts = split(typesIn("fact"), "AgendaGroup");
        Map<Boolean, List<TypeDeclaration<?>>> effects = split(typesIn("effect"), "Referee");
        String prelude = Files.readString(Path.of("rules/prelude.drl"));
        Function<TypeDeclaration<?>, String> importLine = type -> prelude.contains(
                        ".effect." + type.getNameAsString() + ".*")
                ? ""
                : "Not in the prelude: `import static io.github.manarete.effect." + type.getNameAsString() + ".*;`\n\n";
        Map<String, Examples.Example> examples = Examples.byFamily();
        Function<TypeDeclaration<?>, String> example = type -> Optional.ofNullable(examples.get(type.getNameAsString()))
                .map(found -> "```java\n"
                        + found.text().lines().map(line -> "// " + line + "\n").collect(Collectors.joining())
                        + found.code() + "\n```\n\n")
                .orElse("");
        return Map.of(
                "agenda-groups.md",
                        page(
                                "Agenda groups, and what a consequence may say",
                                Stream.concat(facts.get(true).stream(), effects.get(true).stream())
                                        .toList(),
                                type -> ""),
                "facts.md",
                        page(
                                "Facts",
                                facts.get(false).stream()
                                        .filter(type -> !FOR_HOSTS.contains(type.getNameAsString()))
                                        .toList(),
                                type -> ""),
                "events.md", page("Events", typesIn("fact/event"), type -> ""),
                "attempts.md", page("Attempts", typesIn("fact/attempt"), type -> ""),
                "effects.md",
                        page(
                                "Effects, abilities, costs and the rest of the vocabulary",
                                effects.get(false),
                                type -> importLine.apply(type) + example.apply(type)));
    }

    private static Map<Boolean, List<TypeDeclaration<?>>> split(List<TypeDeclaration<?>> types, String name) {
        return types.stream().collect(Collectors.partitioningBy(type -> type.getNameAsString()
                .equals(name)));
    }

    private static String page(
            String title, List<TypeDeclaration<?>> types, Function<TypeDeclaration<?>, String> remark) {
        String contents = types.stream()
                .map(TypeDeclaration::getNameAsString)
                .map(name -> "[" + name + "](#" + name.toLowerCase(Locale.ROOT) + ")")
                .collect(Collectors.joining(" ·\n"));
        return NOTICE + "\n# " + title + "\n\n" + contents + "\n"
                + types.stream()
                        .map(type -> Section.of(type, remark.apply(type)))
                        .collect(Collectors.joining());
    }

    private static List<TypeDeclaration<?>> typesIn(String folder) throws IOException {
        JavaParser parser =
                new JavaParser(new ParserConfiguration().setLanguageLevel(ParserConfiguration.LanguageLevel.JAVA_17));
        List<TypeDeclaration<?>> types = new ArrayList<>();
        try (Stream<Path> files = Files.list(SOURCES.resolve(folder))) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".java")).toList()) {
                CompilationUnit unit =
                        parser.parse(Files.readString(file)).getResult().orElseThrow();
                unit.getTypes().stream().filter(type -> type.isPublic()).forEach(types::add);
            }
        }
        types.sort(Comparator.comparing(TypeDeclaration::getNameAsString));
        return types;
    }
}
