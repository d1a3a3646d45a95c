# The parts of the browser that the page uses. JavaScript's null arrives as `jsnull`, which is falsy
# but is not None, so it has a type of its own here: test such values for truth.

from collections.abc import Awaitable, Iterable, Iterator, Sequence
from typing import Any, Literal, final

@final
class Null:
    def __bool__(self) -> Literal[False]: ...

class Rect:
    left: float
    top: float
    width: float
    height: float

class ClassList:
    def toggle(self, name: str, on: bool, /) -> bool: ...

class Style:
    cssText: str
    def setProperty(self, name: str, value: str, /) -> None: ...

class Buffer:
    def to_bytes(self) -> bytes: ...

class File:
    name: str
    size: int
    def arrayBuffer(self) -> Awaitable[Buffer]: ...

class Files:
    def __iter__(self) -> Iterator[File]: ...
    length: int
    def item(self, index: int, /) -> File | Null: ...

class Animation:
    onfinish: object
    def finish(self) -> None: ...
    def cancel(self) -> None: ...

class EventTarget:
    def addEventListener(self, kind: str, listener: object, capture: bool = ..., /) -> None: ...
    def removeEventListener(self, kind: str, listener: object, /) -> None: ...

class Element(EventTarget):
    id: str
    className: str
    textContent: str
    hidden: bool
    open: bool
    isConnected: bool
    scrollTop: float
    scrollHeight: float
    childElementCount: int
    classList: ClassList
    style: Style
    children: Iterable[Element]
    parentElement: Element
    firstElementChild: Element
    content: Element
    name: str
    type: str
    value: str
    checked: bool
    files: Files
    href: str
    download: str
    dataset: Any
    def __bool__(self) -> Literal[True]: ...
    def getAttribute(self, name: str, /) -> str | Null: ...
    def setAttribute(self, name: str, value: str, /) -> None: ...
    def hasAttribute(self, name: str, /) -> bool: ...
    def toggleAttribute(self, name: str, on: bool, /) -> bool: ...
    def removeAttribute(self, name: str, /) -> None: ...
    def querySelector(self, selector: str, /) -> Element | Null: ...
    def querySelectorAll(self, selector: str, /) -> Iterable[Element]: ...
    def closest(self, selector: str, /) -> Element | Null: ...
    def matches(self, selector: str, /) -> bool: ...
    def cloneNode(self, deep: bool, /) -> Element: ...
    def append(self, *nodes: Element | str) -> None: ...
    def prepend(self, *nodes: Element | str) -> None: ...
    def after(self, *nodes: Element | str) -> None: ...
    def replaceChildren(self, *nodes: Element | str) -> None: ...
    def remove(self) -> None: ...
    def getBoundingClientRect(self) -> Rect: ...
    def getClientRects(self) -> Sequence[Rect]: ...
    def animate(self, frames: object, options: object, /) -> Animation: ...
    def focus(self, options: object = ..., /) -> None: ...
    def click(self) -> None: ...
    def select(self) -> None: ...
    def showModal(self) -> None: ...
    def close(self) -> None: ...

class Event:
    type: str
    target: Element
    detail: int
    key: str | Null
    keyCode: int
    isComposing: bool
    inputType: str
    repeat: bool
    shiftKey: bool
    isPrimary: bool
    pointerId: int
    timeStamp: float
    ctrlKey: bool
    metaKey: bool
    altKey: bool
    button: int
    pointerType: str
    clientX: float
    clientY: float
    def preventDefault(self) -> None: ...

class Document(Element):
    title: str
    body: Element
    documentElement: Element
    activeElement: Element
    def getElementById(self, id: str, /) -> Element | Null: ...
    def createElement(self, tag: str, /) -> Element: ...
    def createElementNS(self, namespace: str, tag: str, /) -> Element: ...
    def createTextNode(self, text: str, /) -> Element: ...
    def elementFromPoint(self, x: float, y: float, /) -> Element | Null: ...

class Storage:
    def getItem(self, key: str, /) -> str | Null: ...
    def setItem(self, key: str, value: str, /) -> None: ...
    def removeItem(self, key: str, /) -> None: ...

class MediaQuery:
    matches: bool

class Window(EventTarget):
    scrollY: float
    innerWidth: int
    isSecureContext: bool
    def focus(self) -> None: ...
    innerHeight: int
    def matchMedia(self, query: str, /) -> MediaQuery: ...
    def scrollTo(self, x: float, y: float, /) -> None: ...
    def requestAnimationFrame(self, callback: object, /) -> int: ...

class History:
    state: Any
    def pushState(self, state: object, title: str, url: str, /) -> None: ...
    def replaceState(self, state: object, title: str, url: str = ..., /) -> None: ...
    def back(self) -> None: ...

class Location:
    href: str
    search: str
    hash: str
    def assign(self, url: str, /) -> None: ...
    def reload(self) -> None: ...

document: Document
window: Window
history: History
location: Location

# Each is used in a line or two.
Array: Any
AudioContext: Any
Blob: Any
Date: Any
FormData: Any
Intl: Any
JSON: Any
NostrTools: Any
Notification: Any
Object: Any
URL: Any
URLSearchParams: Any
WebSocket: Any
console: Any
fetch: Any
navigator: Any
