import { cRecipe } from "./c/c_recipe.ts";
import { javaRecipe } from "./java.ts";
import { javaScriptRecipe } from "./javascript.ts";
import { pythonRecipe } from "./python.ts";
import { neededTool, type Recipe, type RecipeRequest } from "./recipe.ts";

export type { Recipe } from "./recipe.ts";

/** How to build and run a program in its language, with the tools that are installed. */
export async function recipeFor(request: RecipeRequest): Promise<Recipe> {
  switch (request.program.language) {
    case "c":
    case "c++":
      return cRecipe(request);
    case "python":
      return pythonRecipe(request);
    case "java":
      return javaRecipe(request);
    case "javascript":
    case "typescript":
      return javaScriptRecipe(request);
    case "windows":
      return request.isWindows
        ? { run: ["{source}"] }
        : { run: [await neededTool(request.tools, "wine"), "{source}"] };
    case "native":
      return { run: ["{source}"] };
  }
}
