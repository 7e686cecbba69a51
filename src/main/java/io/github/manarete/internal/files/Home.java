package io.github.manarete.internal.files;

import java.nio.file.Path;
import java.util.Map;

/** Where caches and data live. The folders may not exist yet. */
public final class Home {
    private Home() {}

    /** {@code MANARETE_HOME}, or the platform's usual place for an application's data. */
    public static Path directory() {
        return directory(System.getenv(), System.getProperty("os.name", ""), Path.of(System.getProperty("user.home")));
    }

    static Path directory(Map<String, String> environment, String system, Path userHome) {
        Path usual;
        if (system.startsWith("Windows")) {
            usual = variable(environment, "LOCALAPPDATA", userHome.resolve("AppData/Local"));
        } else if (system.startsWith("Mac")) {
            usual = userHome.resolve("Library/Application Support");
        } else {
            usual = variable(environment, "XDG_DATA_HOME", userHome.resolve(".local/share"));
        }
        return variable(environment, "MANARETE_HOME", usual.resolve("manarete"));
    }

    /** The folder for what can be worked out again, and so may be deleted at any time. */
    public static Path cache() {
        return directory().resolve("cache");
    }

    private static Path variable(Map<String, String> environment, String name, Path otherwise) {
        String value = environment.getOrDefault(name, "");
        return value.isBlank() ? otherwise : Path.of(value);
    }
}
