package io.github.manarete.internal.drools.rulebase;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.util.ClassUtils;

/** The names that a source may use, by its imports, its preludes' and what it declares. */
final class Vocabulary {
    private static final Pattern WILDCARD = Pattern.compile("\\bimport\\s++([\\w.$]+)\\.\\*");
    private static final Pattern STATIC = Pattern.compile("\\bimport\\s++static\\s++([\\w.$]+)\\.(\\*|[\\w$]++)");
    private static final Pattern SINGLE =
            Pattern.compile("\\bimport\\s++(?:static\\s++|function\\s++)?([\\w.$]++)(?!\\*)");
    private static final Pattern DECLARED = Pattern.compile("\\bdeclare\\s++(?:enum\\s++)?([\\w$]++)");
    private static final Pattern GLOBAL = Pattern.compile("\\bglobal\\s++\\S++\\s++([\\w$]++)");
    private static final Pattern FUNCTION = Pattern.compile("\\b(?:function\\s++\\S++|query)\\s++([\\w$]++)");

    private static final Pattern DEFINITION = Pattern.compile("\\b(?:function|query|declare|rule)\\b");
    private static final List<String> PRIMITIVES =
            List.of("boolean", "byte", "char", "double", "float", "int", "long", "short");

    private final String code;
    private final Classes classes;
    private final Lazy<Set<String>> words;

    Vocabulary(Source source, Classes classes) {
        code = source.preludesAndFiles().stream().map(DrlFile::code).collect(Collectors.joining("\n"));
        this.classes = classes;
        words = new Lazy<>(() -> source.preludesAndFiles().stream()
                .filter(file -> !source.preludes().contains(file)
                        || DEFINITION.matcher(file.code()).find())
                .flatMap(file -> DrlFile.WORD.matcher(file.text()).results())
                .map(MatchResult::group)
                .collect(Collectors.toSet()));
    }

    /**
     * Whether the source may need a static import. Drools repeats every import in each class that it generates, and
     * most of the time to compile a card would go on those that it does not need.
     */
    boolean mayUse(String target) {
        return !target.endsWith(".*")
                || classes.find(target.substring(0, target.length() - 2))
                        .filter(type -> Modifier.isPublic(type.getModifiers()))
                        .map(type -> !Collections.disjoint(classes.staticNames(type), words.get()))
                        .orElse(true);
    }

    /** The code of the source and its preludes. */
    String code() {
        return code;
    }

    /** The packages and classes whose types are imported with {@code .*}. */
    List<String> wildcards() {
        return all(WILDCARD).toList();
    }

    Optional<Class<?>> type(String name) {
        String first = name.split("\\.")[0];
        Stream<String> imported = all(SINGLE)
                .filter(single -> single.endsWith("." + first))
                .map(single -> single + name.substring(first.length()));
        Stream<String> inPackages =
                Stream.concat(all(WILDCARD), Stream.of("java.lang")).map(owner -> owner + "." + name);
        return Stream.of(Stream.of(name), imported, inPackages)
                .flatMap(names -> names)
                .flatMap(candidate -> classes.find(candidate).stream())
                .findFirst();
    }

    boolean isType(String name) {
        return type(name).isPresent() || all(DECLARED).anyMatch(name::equals) || PRIMITIVES.contains(name);
    }

    /** The types that need no further import, and the commonest of Java's own. */
    List<String> typeNames() {
        return Stream.of(
                        all(WILDCARD).flatMap(owner -> typesIn(owner).stream()),
                        all(SINGLE).map(Vocabulary::lastName),
                        all(DECLARED),
                        Stream.of("String", "Integer", "Boolean", "Number", "Object", "int", "boolean"))
                .flatMap(names -> names)
                .toList();
    }

    /** The globals, functions, constants and static methods that can be used by their bare names. */
    List<String> bareNames() {
        return Stream.of(
                        all(GLOBAL),
                        all(FUNCTION),
                        all(SINGLE).map(Vocabulary::lastName),
                        staticMembers().map(Member::getName))
                .flatMap(names -> names)
                .toList();
    }

    /** The forms of a statically imported function. */
    List<Method> functions(String name) {
        return staticMembers()
                .filter(member -> member instanceof Method && member.getName().equals(name))
                .map(Method.class::cast)
                .toList();
    }

    /** The statically imported constants. */
    List<Field> constants() {
        return staticMembers()
                .filter(Field.class::isInstance)
                .map(Field.class::cast)
                .toList();
    }

    /** What may follow a dot after a value of the type, or after its name. */
    static List<String> membersOf(Class<?> type) {
        Stream<String> methods = Stream.of(type.getMethods())
                .filter(method -> method.getDeclaringClass() != Object.class)
                .map(Method::getName)
                .flatMap(name -> Stream.of(name, ClassUtils.getter2property(name)));
        return Stream.of(
                        methods,
                        Stream.of(type.getFields()).map(Field::getName),
                        Stream.of(type.getClasses()).map(Class::getSimpleName))
                .flatMap(names -> names)
                .filter(Objects::nonNull)
                .distinct()
                .sorted()
                .toList();
    }

    /** The simple names of the types in a package or a class. */
    List<String> typesIn(String owner) {
        List<String> names = new ArrayList<>();
        classes.find(owner).stream()
                .flatMap(type -> Stream.of(type.getClasses()))
                .forEach(type -> names.add(type.getSimpleName()));
        String folder = owner.replace('.', '/') + "/";
        try {
            for (URL place : Collections.list(classes.loader().getResources(folder))) {
                filesAt(place, folder).stream()
                        .filter(file -> file.matches("\\w+\\.class"))
                        .forEach(file -> names.add(file.substring(0, file.indexOf('.'))));
            }
        } catch (IOException | URISyntaxException e) {
            // These are only suggestions, so those that were found will do.
            return names;
        }
        return names;
    }

    private static List<String> filesAt(URL place, String folder) throws IOException, URISyntaxException {
        URLConnection connection = place.openConnection();
        if (connection instanceof JarURLConnection inJar) {
            inJar.setUseCaches(false);
            try (JarFile jar = inJar.getJarFile()) {
                return jar.stream()
                        .map(JarEntry::getName)
                        .filter(name -> name.startsWith(folder))
                        .map(name -> name.substring(folder.length()))
                        .toList();
            }
        }
        if (!place.getProtocol().equals("file")) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(Path.of(place.toURI()))) {
            return files.map(file -> String.valueOf(file.getFileName())).toList();
        }
    }

    private Stream<Member> staticMembers() {
        return STATIC.matcher(code).results().flatMap(imported -> classes.find(imported.group(1)).stream()
                .flatMap(type -> classes.staticMembers(type).stream())
                .filter(member -> List.of("*", member.getName()).contains(imported.group(2))));
    }

    private Stream<String> all(Pattern pattern) {
        return pattern.matcher(code).results().map(match -> match.group(1));
    }

    static String lastName(String qualified) {
        return qualified.substring(qualified.lastIndexOf('.') + 1);
    }
}
