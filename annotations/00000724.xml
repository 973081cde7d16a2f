<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>açtığınızda</Text><BeginOffset>83</BeginOffset><EndOffset>94</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynı manzarayla karşılaşırsınız: en iyi kıyafetlerini giymiş, dimdik duran, asık suratlı insanlar</Text><BeginOffset>95</BeginOffset><EndOffset>192</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herhangi bir ailenin en eski albümünü açtığınızda</Text><BeginOffset>45</BeginOffset><EndOffset>94</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>aynı manzarayla karşılaşırsınız: en iyi kıyafetlerini giymiş, dimdik duran, asık suratlı insanlar</Text><BeginOffset>95</BeginOffset><EndOffset>192</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gelinler somurtur, çocuklar küçük birer yargıca benzer</Text><BeginOffset>194</BeginOffset><EndOffset>248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Gelinler somurtur</Text><BeginOffset>194</BeginOffset><EndOffset>211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuklar küçük birer yargıca benzer</Text><BeginOffset>213</BeginOffset><EndOffset>248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Herhangi bir ailenin en eski albümünü açtığınızda aynı manzarayla karşılaşırsınız: en iyi kıyafetlerini giymiş, dimdik duran, asık suratlı insanlar. Gelinler somurtur, çocuklar küçük birer yargıca benzer</Text><BeginOffset>45</BeginOffset><EndOffset>248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu resimlere bakarak on dokuzuncu yüzyılın son derece neşesiz bir yer olduğu sonucuna varmak kolaydır</Text><BeginOffset>250</BeginOffset><EndOffset>351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bakarak</Text><BeginOffset>263</BeginOffset><EndOffset>270</EndOffset></Span></Conn>
    <Arg1><Span><Text>on dokuzuncu yüzyılın son derece neşesiz bir yer olduğu sonucuna varmak kolaydır</Text><BeginOffset>271</BeginOffset><EndOffset>351</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu resimlere bakarak</Text><BeginOffset>250</BeginOffset><EndOffset>270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>353</BeginOffset><EndOffset>356</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu resimlere bakarak on dokuzuncu yüzyılın son derece neşesiz bir yer olduğu sonucuna varmak kolaydır</Text><BeginOffset>250</BeginOffset><EndOffset>351</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı insanların mektupları ve günlükleri şakalarla, dedikodularla ve oldukça kötü kelime oyunlarıyla dolu</Text><BeginOffset>357</BeginOffset><EndOffset>462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Öyleyse</Text><BeginOffset>464</BeginOffset><EndOffset>471</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama aynı insanların mektupları ve günlükleri şakalarla, dedikodularla ve oldukça kötü kelime oyunlarıyla dolu</Text><BeginOffset>353</BeginOffset><EndOffset>462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kameranın önünde onlara ne oluyordu</Text><BeginOffset>472</BeginOffset><EndOffset>507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>496</BeginOffset><EndOffset>498</EndOffset></Span></Conn>
    <Arg1><Span><Text>En sık duyulan açıklama teknik bir açıklama. İlk kameralar bir görüntüyü kaydetmek için dakikalarca ışığa ihtiyaç duyuyordu ve hiç kimse bir gülümsemeyi o kadar uzun süre yüzünde tutamaz</Text><BeginOffset>509</BeginOffset><EndOffset>695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öyleyse kameranın önünde onlara ne oluyordu</Text><BeginOffset>464</BeginOffset><EndOffset>507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>En sık duyulan açıklama teknik bir açıklama</Text><BeginOffset>509</BeginOffset><EndOffset>552</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk kameralar bir görüntüyü kaydetmek için dakikalarca ışığa ihtiyaç duyuyordu ve hiç kimse bir gülümsemeyi o kadar uzun süre yüzünde tutamaz</Text><BeginOffset>554</BeginOffset><EndOffset>695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>592</BeginOffset><EndOffset>596</EndOffset></Span></Conn>
    <Arg1><Span><Text>dakikalarca ışığa ihtiyaç duyuyordu</Text><BeginOffset>597</BeginOffset><EndOffset>632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir görüntüyü kaydetmek</Text><BeginOffset>568</BeginOffset><EndOffset>591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>633</BeginOffset><EndOffset>635</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk kameralar bir görüntüyü kaydetmek için dakikalarca ışığa ihtiyaç duyuyordu</Text><BeginOffset>554</BeginOffset><EndOffset>632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç kimse bir gülümsemeyi o kadar uzun süre yüzünde tutamaz</Text><BeginOffset>636</BeginOffset><EndOffset>695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>İlk kameralar bir görüntüyü kaydetmek için dakikalarca ışığa ihtiyaç duyuyordu ve hiç kimse bir gülümsemeyi o kadar uzun süre yüzünde tutamaz</Text><BeginOffset>554</BeginOffset><EndOffset>695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Stüdyolarda müşterinin başını arkadan kavrayan demir çatallar bile vardı</Text><BeginOffset>697</BeginOffset><EndOffset>769</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk kameralar bir görüntüyü kaydetmek için dakikalarca ışığa ihtiyaç duyuyordu ve hiç kimse bir gülümsemeyi o kadar uzun süre yüzünde tutamaz. Stüdyolarda müşterinin başını arkadan kavrayan demir çatallar bile vardı</Text><BeginOffset>554</BeginOffset><EndOffset>769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hikâye doğru, fakat yalnızca ilk on beş yirmi yıl için</Text><BeginOffset>771</BeginOffset><EndOffset>828</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>788</BeginOffset><EndOffset>793</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu hikâye doğru</Text><BeginOffset>771</BeginOffset><EndOffset>786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yalnızca ilk on beş yirmi yıl için</Text><BeginOffset>794</BeginOffset><EndOffset>828</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>fakat yalnızca ilk on beş yirmi yıl için</Text><BeginOffset>788</BeginOffset><EndOffset>828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzyılın sonuna gelindiğinde süre saniyenin küçük bir kesrine inmişti ve fotoğrafçılar dörtnala koşan atları çekebiliyordu</Text><BeginOffset>830</BeginOffset><EndOffset>952</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gelindiğinde</Text><BeginOffset>846</BeginOffset><EndOffset>858</EndOffset></Span></Conn>
    <Arg1><Span><Text>süre saniyenin küçük bir kesrine inmişti</Text><BeginOffset>859</BeginOffset><EndOffset>899</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzyılın sonuna gelindiğinde</Text><BeginOffset>830</BeginOffset><EndOffset>858</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>900</BeginOffset><EndOffset>902</EndOffset></Span></Conn>
    <Arg1><Span><Text>süre saniyenin küçük bir kesrine inmişti</Text><BeginOffset>859</BeginOffset><EndOffset>899</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fotoğrafçılar dörtnala koşan atları çekebiliyordu</Text><BeginOffset>903</BeginOffset><EndOffset>952</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="ALTLEX">
    <Conn><Span><Text>Buna rağmen</Text><BeginOffset>954</BeginOffset><EndOffset>965</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yüzyılın sonuna gelindiğinde süre saniyenin küçük bir kesrine inmişti ve fotoğrafçılar dörtnala koşan atları çekebiliyordu</Text><BeginOffset>830</BeginOffset><EndOffset>952</EndOffset></Span></Arg1>
    <Arg2><Span><Text>portrelerdeki yüzler kırk yıl daha aynı kaldı</Text><BeginOffset>966</BeginOffset><EndOffset>1011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>En sık duyulan açıklama teknik bir açıklama. İlk kameralar bir görüntüyü kaydetmek için dakikalarca ışığa ihtiyaç duyuyordu ve hiç kimse bir gülümsemeyi o kadar uzun süre yüzünde tutamaz. Stüdyolarda müşterinin başını arkadan kavrayan demir çatallar bile vardı. Bu hikâye doğru, fakat yalnızca ilk on beş yirmi yıl için. Yüzyılın sonuna gelindiğinde süre saniyenin küçük bir kesrine inmişti ve fotoğrafçılar dörtnala koşan atları çekebiliyordu. Buna rağmen portrelerdeki yüzler kırk yıl daha aynı kaldı</Text><BeginOffset>509</BeginOffset><EndOffset>1011</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci popüler teori, insanların çürük dişlerini sakladığını öne sürüyor</Text><BeginOffset>1013</BeginOffset><EndOffset>1085</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>1087</BeginOffset><EndOffset>1092</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkinci popüler teori, insanların çürük dişlerini sakladığını öne sürüyor</Text><BeginOffset>1013</BeginOffset><EndOffset>1085</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkesin dişlerinin kötü olduğu bir dünyada bunun pek utanılacak bir şey olmaması gerekir</Text><BeginOffset>1093</BeginOffset><EndOffset>1182</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>En sık duyulan açıklama teknik bir açıklama. İlk kameralar bir görüntüyü kaydetmek için dakikalarca ışığa ihtiyaç duyuyordu ve hiç kimse bir gülümsemeyi o kadar uzun süre yüzünde tutamaz. Stüdyolarda müşterinin başını arkadan kavrayan demir çatallar bile vardı. Bu hikâye doğru, fakat yalnızca ilk on beş yirmi yıl için. Yüzyılın sonuna gelindiğinde süre saniyenin küçük bir kesrine inmişti ve fotoğrafçılar dörtnala koşan atları çekebiliyordu. Buna rağmen portrelerdeki yüzler kırk yıl daha aynı kaldı. İkinci popüler teori, insanların çürük dişlerini sakladığını öne sürüyor. Ancak herkesin dişlerinin kötü olduğu bir dünyada bunun pek utanılacak bir şey olmaması gerekir</Text><BeginOffset>509</BeginOffset><EndOffset>1182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarihçilerin çoğuna göre asıl cevap, kameradan çok daha eski</Text><BeginOffset>1184</BeginOffset><EndOffset>1244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Tarihçilerin çoğuna göre asıl cevap, kameradan çok daha eski</Text><BeginOffset>1184</BeginOffset><EndOffset>1244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk fotoğrafçıların birçoğu işsiz kalmış portre ressamlarıydı ve eski mesleklerinin bütün kurallarını yanlarında getirdiler</Text><BeginOffset>1246</BeginOffset><EndOffset>1369</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1308</BeginOffset><EndOffset>1310</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk fotoğrafçıların birçoğu işsiz kalmış portre ressamlarıydı</Text><BeginOffset>1246</BeginOffset><EndOffset>1307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eski mesleklerinin bütün kurallarını yanlarında getirdiler</Text><BeginOffset>1311</BeginOffset><EndOffset>1369</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>ve eski mesleklerinin bütün kurallarını yanlarında getirdiler</Text><BeginOffset>1308</BeginOffset><EndOffset>1369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Avrupa resminde dişlerini gösteren insanlar belirli bir listeye aitti: sarhoşlar, soytarılar, dolandırıcılar ve küçük çocuklar</Text><BeginOffset>1371</BeginOffset><EndOffset>1497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Avrupa resminde dişlerini gösteren insanlar belirli bir listeye aitti: sarhoşlar, soytarılar, dolandırıcılar ve küçük çocuklar</Text><BeginOffset>1371</BeginOffset><EndOffset>1497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saygın bir yetişkin ağzını kapalı tutardı</Text><BeginOffset>1499</BeginOffset><EndOffset>1540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>1542</BeginOffset><EndOffset>1548</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk fotoğrafçıların birçoğu işsiz kalmış portre ressamlarıydı ve eski mesleklerinin bütün kurallarını yanlarında getirdiler. Avrupa resminde dişlerini gösteren insanlar belirli bir listeye aitti: sarhoşlar, soytarılar, dolandırıcılar ve küçük çocuklar. Saygın bir yetişkin ağzını kapalı tutardı</Text><BeginOffset>1246</BeginOffset><EndOffset>1540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sıradan bir insan hayatı boyunca belki bir ya da iki kez fotoğraf çektiriyor ve bunun için bir haftalık ücretini ödüyordu</Text><BeginOffset>1549</BeginOffset><EndOffset>1670</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1626</BeginOffset><EndOffset>1628</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ayrıca sıradan bir insan hayatı boyunca belki bir ya da iki kez fotoğraf çektiriyor</Text><BeginOffset>1542</BeginOffset><EndOffset>1625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun için bir haftalık ücretini ödüyordu</Text><BeginOffset>1629</BeginOffset><EndOffset>1670</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyordu</Text><BeginOffset>1749</BeginOffset><EndOffset>1767</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ayrıca sıradan bir insan hayatı boyunca belki bir ya da iki kez fotoğraf çektiriyor ve bunun için bir haftalık ücretini ödüyordu</Text><BeginOffset>1542</BeginOffset><EndOffset>1670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, o tek karenin bir anı değil, bütün bir karakteri temsil etmesi gerektiği anlamına geliyordu</Text><BeginOffset>1672</BeginOffset><EndOffset>1767</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu, o tek karenin bir anı değil, bütün bir karakteri temsil etmesi gerektiği anlamına geliyordu</Text><BeginOffset>1672</BeginOffset><EndOffset>1767</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer torunlarınızın sizden göreceği tek görüntüyü seçiyor olsaydınız, muhtemelen siz de sırıtmazdınız</Text><BeginOffset>1769</BeginOffset><EndOffset>1870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsaydınız</Text><BeginOffset>1827</BeginOffset><EndOffset>1837</EndOffset></Span></Conn>
    <Arg1><Span><Text>muhtemelen siz de sırıtmazdınız</Text><BeginOffset>1839</BeginOffset><EndOffset>1870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer torunlarınızın sizden göreceği tek görüntüyü seçiyor olsaydınız</Text><BeginOffset>1769</BeginOffset><EndOffset>1837</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eğer torunlarınızın sizden göreceği tek görüntüyü seçiyor olsaydınız, muhtemelen siz de sırıtmazdınız</Text><BeginOffset>1769</BeginOffset><EndOffset>1870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Değişim, fotoğraf makinesinin stüdyodan çıkıp piknik sepetine girmesiyle başladı</Text><BeginOffset>1872</BeginOffset><EndOffset>1952</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çıkıp</Text><BeginOffset>1912</BeginOffset><EndOffset>1917</EndOffset></Span></Conn>
    <Arg1><Span><Text>piknik sepetine girmesiyle başladı</Text><BeginOffset>1918</BeginOffset><EndOffset>1952</EndOffset></Span></Arg1>
    <Arg2><Span><Text>stüdyodan çıkıp</Text><BeginOffset>1902</BeginOffset><EndOffset>1917</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Değişim, fotoğraf makinesinin stüdyodan çıkıp piknik sepetine girmesiyle başladı</Text><BeginOffset>1872</BeginOffset><EndOffset>1952</EndOffset></Span></Arg1>
    <Arg2><Span><Text>1900 civarında satılmaya başlanan ucuz kutu makineler, bir çocuğun bile kullanabileceği kadar basitti</Text><BeginOffset>1954</BeginOffset><EndOffset>2055</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>2042</BeginOffset><EndOffset>2047</EndOffset></Span></Conn>
    <Arg1><Span><Text>basitti</Text><BeginOffset>2048</BeginOffset><EndOffset>2055</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir çocuğun bile kullanabileceği</Text><BeginOffset>2009</BeginOffset><EndOffset>2041</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>1900 civarında satılmaya başlanan ucuz kutu makineler, bir çocuğun bile kullanabileceği kadar basitti</Text><BeginOffset>1954</BeginOffset><EndOffset>2055</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makineyi tutan kişi eskiden siyah bir örtünün altındaki bir yabancıydı. Artık o kişi kardeşiniz veya nişanlınızdı</Text><BeginOffset>2057</BeginOffset><EndOffset>2170</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence; Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Artık</Text><BeginOffset>2129</BeginOffset><EndOffset>2134</EndOffset></Span></Conn>
    <Arg1><Span><Text>Makineyi tutan kişi eskiden siyah bir örtünün altındaki bir yabancıydı</Text><BeginOffset>2057</BeginOffset><EndOffset>2127</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o kişi kardeşiniz veya nişanlınızdı</Text><BeginOffset>2135</BeginOffset><EndOffset>2170</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2183</BeginOffset><EndOffset>2185</EndOffset></Span></Conn>
    <Arg1><Span><Text>Makineyi tutan kişi eskiden siyah bir örtünün altındaki bir yabancıydı. Artık o kişi kardeşiniz veya nişanlınızdı</Text><BeginOffset>2057</BeginOffset><EndOffset>2170</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üreticiler</Text><BeginOffset>2172</BeginOffset><EndOffset>2182</EndOffset></Span><Span><Text>asıl parayı filmden kazandıkları için insanlara daha fazla fotoğraf çekmek için bir sebep vermek zorundaydılar</Text><BeginOffset>2186</BeginOffset><EndOffset>2296</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2219</BeginOffset><EndOffset>2223</EndOffset></Span></Conn>
    <Arg1><Span><Text>insanlara daha fazla fotoğraf çekmek için bir sebep vermek zorundaydılar</Text><BeginOffset>2224</BeginOffset><EndOffset>2296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>asıl parayı filmden kazandıkları</Text><BeginOffset>2186</BeginOffset><EndOffset>2218</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2261</BeginOffset><EndOffset>2265</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir sebep vermek zorundaydılar</Text><BeginOffset>2266</BeginOffset><EndOffset>2296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlara daha fazla fotoğraf çekmek</Text><BeginOffset>2224</BeginOffset><EndOffset>2260</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>2298</BeginOffset><EndOffset>2308</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üreticiler de asıl parayı filmden kazandıkları için insanlara daha fazla fotoğraf çekmek için bir sebep vermek zorundaydılar</Text><BeginOffset>2172</BeginOffset><EndOffset>2296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>reklamlarını tatillerle, doğum günleriyle ve kumsalda kahkaha atan genç kadınlarla doldurdular</Text><BeginOffset>2309</BeginOffset><EndOffset>2403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg1-as-detail" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>2405</BeginOffset><EndOffset>2422</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu nedenle reklamlarını tatillerle, doğum günleriyle ve kumsalda kahkaha atan genç kadınlarla doldurdular</Text><BeginOffset>2298</BeginOffset><EndOffset>2403</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fotoğrafın görevi kim olduğunuzu göstermekten iyi vakit geçirdiğinizi kanıtlamaya kaydı</Text><BeginOffset>2424</BeginOffset><EndOffset>2511</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Başka bir deyişle, fotoğrafın görevi kim olduğunuzu göstermekten iyi vakit geçirdiğinizi kanıtlamaya kaydı</Text><BeginOffset>2405</BeginOffset><EndOffset>2511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu dönüşümü okul yıllıklarında neredeyse yıl yıl izlemek mümkün</Text><BeginOffset>2513</BeginOffset><EndOffset>2576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu dönüşümü okul yıllıklarında neredeyse yıl yıl izlemek mümkün</Text><BeginOffset>2513</BeginOffset><EndOffset>2576</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı lisenin mezuniyet portrelerini on yıllık gruplar hâlinde üst üste koyarsanız, ağzın köşelerinin bir asma köprü gibi yavaş yavaş yukarı kalktığını görürsünüz</Text><BeginOffset>2578</BeginOffset><EndOffset>2739</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>koyarsanız</Text><BeginOffset>2649</BeginOffset><EndOffset>2659</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağzın köşelerinin bir asma köprü gibi yavaş yavaş yukarı kalktığını görürsünüz</Text><BeginOffset>2661</BeginOffset><EndOffset>2739</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı lisenin mezuniyet portrelerini on yıllık gruplar hâlinde üst üste koyarsanız</Text><BeginOffset>2578</BeginOffset><EndOffset>2659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ağzın köşelerinin bir asma köprü gibi yavaş yavaş yukarı kalktığını görürsünüz</Text><BeginOffset>2661</BeginOffset><EndOffset>2739</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızlar önden gider, erkekler ise onları yaklaşık yirmi yıl geriden takip eder</Text><BeginOffset>2741</BeginOffset><EndOffset>2818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2770</BeginOffset><EndOffset>2773</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kızlar önden gider</Text><BeginOffset>2741</BeginOffset><EndOffset>2759</EndOffset></Span></Arg1>
    <Arg2><Span><Text>erkekler</Text><BeginOffset>2761</BeginOffset><EndOffset>2769</EndOffset></Span><Span><Text>onları yaklaşık yirmi yıl geriden takip eder</Text><BeginOffset>2774</BeginOffset><EndOffset>2818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2820</BeginOffset><EndOffset>2822</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu dönüşümü okul yıllıklarında neredeyse yıl yıl izlemek mümkün. Aynı lisenin mezuniyet portrelerini on yıllık gruplar hâlinde üst üste koyarsanız, ağzın köşelerinin bir asma köprü gibi yavaş yavaş yukarı kalktığını görürsünüz. Kızlar önden gider, erkekler ise onları yaklaşık yirmi yıl geriden takip eder</Text><BeginOffset>2513</BeginOffset><EndOffset>2818</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu her yerde aynı hızda olmadı</Text><BeginOffset>2823</BeginOffset><EndOffset>2853</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve bu her yerde aynı hızda olmadı</Text><BeginOffset>2820</BeginOffset><EndOffset>2853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünyanın pek çok bölgesinde, tanımadığı birinin kamerasına sebepsiz yere gülümseyen bir yetişkin bugün hâlâ biraz saf ya da biraz şüpheli bulunuyor</Text><BeginOffset>2855</BeginOffset><EndOffset>3002</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>bunun güzel bir örneği</Text><BeginOffset>3031</BeginOffset><EndOffset>3053</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyanın pek çok bölgesinde, tanımadığı birinin kamerasına sebepsiz yere gülümseyen bir yetişkin bugün hâlâ biraz saf ya da biraz şüpheli bulunuyor</Text><BeginOffset>2855</BeginOffset><EndOffset>3002</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Göçmen ailelerin albümleri bunun güzel bir örneği</Text><BeginOffset>3004</BeginOffset><EndOffset>3053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Göçmen ailelerin albümleri bunun güzel bir örneği</Text><BeginOffset>3004</BeginOffset><EndOffset>3053</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı karede büyükanne bir heykel gibi dururken torunu otuz iki dişini birden gösteriyor</Text><BeginOffset>3055</BeginOffset><EndOffset>3142</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>dururken</Text><BeginOffset>3093</BeginOffset><EndOffset>3101</EndOffset></Span></Conn>
    <Arg1><Span><Text>torunu otuz iki dişini birden gösteriyor</Text><BeginOffset>3102</BeginOffset><EndOffset>3142</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı karede büyükanne bir heykel gibi dururken</Text><BeginOffset>3055</BeginOffset><EndOffset>3101</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>3144</BeginOffset><EndOffset>3151</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu dönüşümü okul yıllıklarında neredeyse yıl yıl izlemek mümkün. Aynı lisenin mezuniyet portrelerini on yıllık gruplar hâlinde üst üste koyarsanız, ağzın köşelerinin bir asma köprü gibi yavaş yavaş yukarı kalktığını görürsünüz. Kızlar önden gider, erkekler ise onları yaklaşık yirmi yıl geriden takip eder. Ve bu her yerde aynı hızda olmadı. Dünyanın pek çok bölgesinde, tanımadığı birinin kamerasına sebepsiz yere gülümseyen bir yetişkin bugün hâlâ biraz saf ya da biraz şüpheli bulunuyor. Göçmen ailelerin albümleri bunun güzel bir örneği: aynı karede büyükanne bir heykel gibi dururken torunu otuz iki dişini birden gösteriyor</Text><BeginOffset>2513</BeginOffset><EndOffset>3142</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eski kuralın çatladığı anlar da arşivlerde duruyor</Text><BeginOffset>3152</BeginOffset><EndOffset>3202</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Aslında eski kuralın çatladığı anlar da arşivlerde duruyor</Text><BeginOffset>3144</BeginOffset><EndOffset>3202</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar, birinin hapşırdığı veya köpeğin kadraja girdiği, müşteriye hiç teslim edilmemiş bozuk cam negatifler</Text><BeginOffset>3204</BeginOffset><EndOffset>3312</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>3231</BeginOffset><EndOffset>3235</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar, birinin hapşırdığı</Text><BeginOffset>3204</BeginOffset><EndOffset>3230</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köpeğin kadraja girdiği, müşteriye hiç teslim edilmemiş bozuk cam negatifler</Text><BeginOffset>3236</BeginOffset><EndOffset>3312</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bunlar, birinin hapşırdığı veya köpeğin kadraja girdiği, müşteriye hiç teslim edilmemiş bozuk cam negatifler</Text><BeginOffset>3204</BeginOffset><EndOffset>3312</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tanesinde, ilk üç karede taş gibi duran genç bir çift dördüncü karede kendini tutamıyor ve kadın yüzünü kocasının omzuna gömüyor</Text><BeginOffset>3314</BeginOffset><EndOffset>3446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3406</BeginOffset><EndOffset>3408</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir tanesinde, ilk üç karede taş gibi duran genç bir çift dördüncü karede kendini tutamıyor</Text><BeginOffset>3314</BeginOffset><EndOffset>3405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kadın yüzünü kocasının omzuna gömüyor</Text><BeginOffset>3409</BeginOffset><EndOffset>3446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir tanesinde, ilk üç karede taş gibi duran genç bir çift dördüncü karede kendini tutamıyor ve kadın yüzünü kocasının omzuna gömüyor</Text><BeginOffset>3314</BeginOffset><EndOffset>3446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görüntü bulanık, ama etkisi elektrik çarpması gibi</Text><BeginOffset>3448</BeginOffset><EndOffset>3498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3465</BeginOffset><EndOffset>3468</EndOffset></Span></Conn>
    <Arg1><Span><Text>Görüntü bulanık</Text><BeginOffset>3448</BeginOffset><EndOffset>3463</EndOffset></Span></Arg1>
    <Arg2><Span><Text>etkisi elektrik çarpması gibi</Text><BeginOffset>3469</BeginOffset><EndOffset>3498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ama etkisi elektrik çarpması gibi</Text><BeginOffset>3465</BeginOffset><EndOffset>3498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O iki insan bir anda tarih olmaktan çıkıp geçen hafta tanışmış olabileceğiniz birilerine dönüşüyor</Text><BeginOffset>3500</BeginOffset><EndOffset>3598</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çıkıp</Text><BeginOffset>3536</BeginOffset><EndOffset>3541</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçen hafta tanışmış olabileceğiniz birilerine dönüşüyor</Text><BeginOffset>3542</BeginOffset><EndOffset>3598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir anda tarih olmaktan çıkıp</Text><BeginOffset>3512</BeginOffset><EndOffset>3541</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O iki insan bir anda tarih olmaktan çıkıp geçen hafta tanışmış olabileceğiniz birilerine dönüşüyor</Text><BeginOffset>3500</BeginOffset><EndOffset>3598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim gülümsememizin onların ciddiyetinden daha dürüst olduğunu düşünmek cazip geliyor</Text><BeginOffset>3600</BeginOffset><EndOffset>3686</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3688</BeginOffset><EndOffset>3693</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizim gülümsememizin onların ciddiyetinden daha dürüst olduğunu düşünmek cazip geliyor</Text><BeginOffset>3600</BeginOffset><EndOffset>3686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir düğünde, deklanşör sesinden sonraki yarım saniyede yüzlerin nasıl söndüğünü izleyen herkes bunun doğru olmadığını bilir</Text><BeginOffset>3694</BeginOffset><EndOffset>3817</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Fakat bir düğünde, deklanşör sesinden sonraki yarım saniyede yüzlerin nasıl söndüğünü izleyen herkes bunun doğru olmadığını bilir</Text><BeginOffset>3688</BeginOffset><EndOffset>3817</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz sadece farklı bir maske takıyor değiliz, onu çok daha sık takıyoruz</Text><BeginOffset>3819</BeginOffset><EndOffset>3890</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>sadece</Text><BeginOffset>3823</BeginOffset><EndOffset>3829</EndOffset></Span><Span><Text>değiliz</Text><BeginOffset>3855</BeginOffset><EndOffset>3862</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz</Text><BeginOffset>3819</BeginOffset><EndOffset>3822</EndOffset></Span><Span><Text>farklı bir maske takıyor</Text><BeginOffset>3830</BeginOffset><EndOffset>3854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu çok daha sık takıyoruz</Text><BeginOffset>3864</BeginOffset><EndOffset>3890</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Biz sadece farklı bir maske takıyor değiliz, onu çok daha sık takıyoruz</Text><BeginOffset>3819</BeginOffset><EndOffset>3890</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüz yıl sonra birileri bizden kalan milyarlarca kareye bakacak ve büyük ihtimalle şu soruyu soracak: Bütün o krizlerin ortasında bu insanlar neye bu kadar seviniyordu</Text><BeginOffset>3892</BeginOffset><EndOffset>4058</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3955</BeginOffset><EndOffset>3957</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yüz yıl sonra birileri bizden kalan milyarlarca kareye bakacak</Text><BeginOffset>3892</BeginOffset><EndOffset>3954</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyük ihtimalle şu soruyu soracak: Bütün o krizlerin ortasında bu insanlar neye bu kadar seviniyordu</Text><BeginOffset>3958</BeginOffset><EndOffset>4058</EndOffset></Span></Arg2>
  </Relation>
</Document>
