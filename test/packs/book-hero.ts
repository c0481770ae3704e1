export { bookHeroOf as bookHero } from "../../tools/build/offline/cast.ts";
