<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu, bu sabah çekmecemden aldığım gri bir yün çorap</Text><BeginOffset>28</BeginOffset><EndOffset>78</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gözleri yok, ağzı yok, üzerine dikilmiş hiçbir şey yok</Text><BeginOffset>80</BeginOffset><EndOffset>134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gözleri yok, ağzı yok, üzerine dikilmiş hiçbir şey yok</Text><BeginOffset>80</BeginOffset><EndOffset>134</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi onu elime geçiriyorum ve sizden on saniye boyunca sadece izlemenizi istiyorum</Text><BeginOffset>136</BeginOffset><EndOffset>219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>164</BeginOffset><EndOffset>166</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi onu elime geçiriyorum</Text><BeginOffset>136</BeginOffset><EndOffset>163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizden on saniye boyunca sadece izlemenizi istiyorum</Text><BeginOffset>167</BeginOffset><EndOffset>219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi onu elime geçiriyorum ve sizden on saniye boyunca sadece izlemenizi istiyorum</Text><BeginOffset>136</BeginOffset><EndOffset>219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uyuyor</Text><BeginOffset>221</BeginOffset><EndOffset>227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Uyuyor</Text><BeginOffset>221</BeginOffset><EndOffset>227</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ses duydu</Text><BeginOffset>229</BeginOffset><EndOffset>242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir ses duydu</Text><BeginOffset>229</BeginOffset><EndOffset>242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizi fark etti ve bu kadar kalabalık olmanızdan hiç hoşlanmadı</Text><BeginOffset>244</BeginOffset><EndOffset>306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>259</BeginOffset><EndOffset>261</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sizi fark etti</Text><BeginOffset>244</BeginOffset><EndOffset>258</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kadar kalabalık olmanızdan hiç hoşlanmadı</Text><BeginOffset>262</BeginOffset><EndOffset>306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sizi fark etti ve bu kadar kalabalık olmanızdan hiç hoşlanmadı</Text><BeginOffset>244</BeginOffset><EndOffset>306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer şu anda onu çıkarıp yere fırlatsaydım, ön sıradaki birkaç kişi bana gerçekten kızardı</Text><BeginOffset>308</BeginOffset><EndOffset>398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çıkarıp</Text><BeginOffset>325</BeginOffset><EndOffset>332</EndOffset></Span></Conn>
    <Arg1><Span><Text>yere fırlatsaydım</Text><BeginOffset>333</BeginOffset><EndOffset>350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer şu anda onu çıkarıp</Text><BeginOffset>308</BeginOffset><EndOffset>332</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>fırlatsaydım</Text><BeginOffset>338</BeginOffset><EndOffset>350</EndOffset></Span></Conn>
    <Arg1><Span><Text>ön sıradaki birkaç kişi bana gerçekten kızardı</Text><BeginOffset>352</BeginOffset><EndOffset>398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer şu anda onu çıkarıp yere fırlatsaydım</Text><BeginOffset>308</BeginOffset><EndOffset>350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Eğer şu anda onu çıkarıp yere fırlatsaydım, ön sıradaki birkaç kişi bana gerçekten kızardı</Text><BeginOffset>308</BeginOffset><EndOffset>398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz vergi ödeyen, üniversite bitirmiş yetişkinlersiniz ve bunun bir çorap olduğunu gayet iyi biliyorsunuz</Text><BeginOffset>400</BeginOffset><EndOffset>505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>455</BeginOffset><EndOffset>457</EndOffset></Span></Conn>
    <Arg1><Span><Text>Siz vergi ödeyen, üniversite bitirmiş yetişkinlersiniz</Text><BeginOffset>400</BeginOffset><EndOffset>454</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun bir çorap olduğunu gayet iyi biliyorsunuz</Text><BeginOffset>458</BeginOffset><EndOffset>505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>507</BeginOffset><EndOffset>510</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve bunun bir çorap olduğunu gayet iyi biliyorsunuz</Text><BeginOffset>455</BeginOffset><EndOffset>505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bilmek hiçbir işe yaramıyor</Text><BeginOffset>511</BeginOffset><EndOffset>538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ama bilmek hiçbir işe yaramıyor</Text><BeginOffset>507</BeginOffset><EndOffset>538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben otuz yıldır kuklacıyım ve bu küçük mucizeye hâlâ alışamadım</Text><BeginOffset>540</BeginOffset><EndOffset>603</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>567</BeginOffset><EndOffset>569</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben otuz yıldır kuklacıyım</Text><BeginOffset>540</BeginOffset><EndOffset>566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu küçük mucizeye hâlâ alışamadım</Text><BeginOffset>570</BeginOffset><EndOffset>603</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben otuz yıldır kuklacıyım ve bu küçük mucizeye hâlâ alışamadım</Text><BeginOffset>540</BeginOffset><EndOffset>603</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki az önce tam olarak ne yaptım</Text><BeginOffset>605</BeginOffset><EndOffset>638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>629</BeginOffset><EndOffset>631</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sadece üç şey yaptım</Text><BeginOffset>640</BeginOffset><EndOffset>660</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki az önce tam olarak ne yaptım</Text><BeginOffset>605</BeginOffset><EndOffset>638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sadece üç şey yaptım</Text><BeginOffset>640</BeginOffset><EndOffset>660</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birincisi nefestir</Text><BeginOffset>662</BeginOffset><EndOffset>680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Birincisi nefestir</Text><BeginOffset>662</BeginOffset><EndOffset>680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bileğimi dakikada yaklaşık on beş kez, bir santimetre kadar kaldırıp indirdim</Text><BeginOffset>682</BeginOffset><EndOffset>759</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kaldırıp</Text><BeginOffset>742</BeginOffset><EndOffset>750</EndOffset></Span></Conn>
    <Arg1><Span><Text>indirdim</Text><BeginOffset>751</BeginOffset><EndOffset>759</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bileğimi dakikada yaklaşık on beş kez, bir santimetre kadar kaldırıp</Text><BeginOffset>682</BeginOffset><EndOffset>750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Birincisi nefestir. Bileğimi dakikada yaklaşık on beş kez, bir santimetre kadar kaldırıp indirdim</Text><BeginOffset>662</BeginOffset><EndOffset>759</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkincisi bakıştır; canlı bir varlık bir yere gitmeden önce oraya bakar</Text><BeginOffset>761</BeginOffset><EndOffset>831</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İkincisi bakıştır</Text><BeginOffset>761</BeginOffset><EndOffset>778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>canlı bir varlık bir yere gitmeden önce oraya bakar</Text><BeginOffset>780</BeginOffset><EndOffset>831</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>815</BeginOffset><EndOffset>819</EndOffset></Span></Conn>
    <Arg1><Span><Text>oraya bakar</Text><BeginOffset>820</BeginOffset><EndOffset>831</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir yere gitmeden</Text><BeginOffset>797</BeginOffset><EndOffset>814</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İkincisi bakıştır; canlı bir varlık bir yere gitmeden önce oraya bakar</Text><BeginOffset>761</BeginOffset><EndOffset>831</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncüsü ve en önemlisi tereddüttür</Text><BeginOffset>833</BeginOffset><EndOffset>868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Üçüncüsü ve en önemlisi tereddüttür</Text><BeginOffset>833</BeginOffset><EndOffset>868</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir makine düğmesine bastığınız zaman hemen hareket eder. Bir canlı ise yarım saniye bekler</Text><BeginOffset>870</BeginOffset><EndOffset>961</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>902</BeginOffset><EndOffset>907</EndOffset></Span></Conn>
    <Arg1><Span><Text>hemen hareket eder</Text><BeginOffset>908</BeginOffset><EndOffset>926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>düğmesine bastığınız</Text><BeginOffset>881</BeginOffset><EndOffset>901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>938</BeginOffset><EndOffset>941</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir makine düğmesine bastığınız zaman hemen hareket eder</Text><BeginOffset>870</BeginOffset><EndOffset>926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir canlı</Text><BeginOffset>928</BeginOffset><EndOffset>937</EndOffset></Span><Span><Text>yarım saniye bekler</Text><BeginOffset>942</BeginOffset><EndOffset>961</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>963</BeginOffset><EndOffset>965</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir canlı ise yarım saniye bekler</Text><BeginOffset>928</BeginOffset><EndOffset>961</EndOffset></Span></Arg1>
    <Arg2><Span><Text>siz o yarım saniyelik boşluğun içine korkuyu ve merakı ve utangaçlığı ve kendi bütün çocukluğunuzu doldurursunuz</Text><BeginOffset>966</BeginOffset><EndOffset>1078</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1080</BeginOffset><EndOffset>1084</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve siz o yarım saniyelik boşluğun içine korkuyu ve merakı ve utangaçlığı ve kendi bütün çocukluğunuzu doldurursunuz</Text><BeginOffset>963</BeginOffset><EndOffset>1078</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gösteriyi aslında ben yapmıyorum</Text><BeginOffset>1085</BeginOffset><EndOffset>1117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Yani gösteriyi aslında ben yapmıyorum</Text><BeginOffset>1080</BeginOffset><EndOffset>1117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben sadece boşlukları bırakıyorum</Text><BeginOffset>1119</BeginOffset><EndOffset>1152</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yani gösteriyi aslında ben yapmıyorum. Ben sadece boşlukları bırakıyorum</Text><BeginOffset>1080</BeginOffset><EndOffset>1152</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu anlamam çok uzun sürdü</Text><BeginOffset>1154</BeginOffset><EndOffset>1181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunu anlamam çok uzun sürdü</Text><BeginOffset>1154</BeginOffset><EndOffset>1181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gençken, iyi bir kuklanın mümkün olduğunca gerçekçi olması gerektiğini sanıyordum</Text><BeginOffset>1183</BeginOffset><EndOffset>1264</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Gençken</Text><BeginOffset>1183</BeginOffset><EndOffset>1190</EndOffset></Span></Conn>
    <Arg1><Span><Text>iyi bir kuklanın mümkün olduğunca gerçekçi olması gerektiğini sanıyordum</Text><BeginOffset>1192</BeginOffset><EndOffset>1264</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gençken</Text><BeginOffset>1183</BeginOffset><EndOffset>1190</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Gençken, iyi bir kuklanın mümkün olduğunca gerçekçi olması gerektiğini sanıyordum</Text><BeginOffset>1183</BeginOffset><EndOffset>1264</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu resimdeki yaşlı adamı yapmak için iki yıl uğraştım</Text><BeginOffset>1266</BeginOffset><EndOffset>1319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1298</BeginOffset><EndOffset>1302</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki yıl uğraştım</Text><BeginOffset>1303</BeginOffset><EndOffset>1319</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu resimdeki yaşlı adamı yapmak</Text><BeginOffset>1266</BeginOffset><EndOffset>1297</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu resimdeki yaşlı adamı yapmak için iki yıl uğraştım</Text><BeginOffset>1266</BeginOffset><EndOffset>1319</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cam gözleri, gerçek saçı, ayrı ayrı hareket eden kaşları ve yirmi altı ipi vardı</Text><BeginOffset>1321</BeginOffset><EndOffset>1401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Cam gözleri, gerçek saçı, ayrı ayrı hareket eden kaşları ve yirmi altı ipi vardı</Text><BeginOffset>1321</BeginOffset><EndOffset>1401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Seyirciler ona hayran kaldılar, fakat hiçbiri onun için ağlamadı</Text><BeginOffset>1403</BeginOffset><EndOffset>1467</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1435</BeginOffset><EndOffset>1440</EndOffset></Span></Conn>
    <Arg1><Span><Text>Seyirciler ona hayran kaldılar</Text><BeginOffset>1403</BeginOffset><EndOffset>1433</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbiri onun için ağlamadı</Text><BeginOffset>1441</BeginOffset><EndOffset>1467</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>fakat hiçbiri onun için ağlamadı</Text><BeginOffset>1435</BeginOffset><EndOffset>1467</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gösteriden sonra yanıma gelen herkes bana mekanizmayı soruyordu</Text><BeginOffset>1469</BeginOffset><EndOffset>1532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gösteriden sonra yanıma gelen herkes bana mekanizmayı soruyordu</Text><BeginOffset>1469</BeginOffset><EndOffset>1532</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir turnede havayolu şirketi onun sandığını kaybetti ve ben o gece aynı oyunu otelin bir havlusu ve bir tahta kaşıkla oynamak zorunda kaldım</Text><BeginOffset>1534</BeginOffset><EndOffset>1674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1587</BeginOffset><EndOffset>1589</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir turnede havayolu şirketi onun sandığını kaybetti</Text><BeginOffset>1534</BeginOffset><EndOffset>1586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben o gece aynı oyunu otelin bir havlusu ve bir tahta kaşıkla oynamak zorunda kaldım</Text><BeginOffset>1590</BeginOffset><EndOffset>1674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bir turnede havayolu şirketi onun sandığını kaybetti</Text><BeginOffset>1534</BeginOffset><EndOffset>1586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben o gece aynı oyunu otelin bir havlusu ve bir tahta kaşıkla oynamak zorunda kaldım</Text><BeginOffset>1590</BeginOffset><EndOffset>1674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>ve ben o gece aynı oyunu otelin bir havlusu ve bir tahta kaşıkla oynamak zorunda kaldım</Text><BeginOffset>1587</BeginOffset><EndOffset>1674</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salonda kuru göz kalmadı</Text><BeginOffset>1676</BeginOffset><EndOffset>1700</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun sebebi</Text><BeginOffset>1702</BeginOffset><EndOffset>1714</EndOffset></Span></Conn>
    <Arg1><Span><Text>Salonda kuru göz kalmadı</Text><BeginOffset>1676</BeginOffset><EndOffset>1700</EndOffset></Span></Arg1>
    <Arg2><Span><Text>basitti: benim yaşlı adamım sadece tek bir kişiydi. Havlu ise herkesin babasıydı</Text><BeginOffset>1715</BeginOffset><EndOffset>1795</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1773</BeginOffset><EndOffset>1776</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun sebebi basitti: benim yaşlı adamım sadece tek bir kişiydi</Text><BeginOffset>1702</BeginOffset><EndOffset>1765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Havlu</Text><BeginOffset>1767</BeginOffset><EndOffset>1772</EndOffset></Span><Span><Text>herkesin babasıydı</Text><BeginOffset>1777</BeginOffset><EndOffset>1795</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Havlu ise herkesin babasıydı</Text><BeginOffset>1767</BeginOffset><EndOffset>1795</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son on yıldır tiyatrolardan çok hastanelerde çalışıyorum</Text><BeginOffset>1797</BeginOffset><EndOffset>1853</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Son on yıldır tiyatrolardan çok hastanelerde çalışıyorum</Text><BeginOffset>1797</BeginOffset><EndOffset>1853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, bir çocuk kalp cerrahisi servisinde çekilmiş bir fotoğraf</Text><BeginOffset>1855</BeginOffset><EndOffset>1916</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, bir çocuk kalp cerrahisi servisinde çekilmiş bir fotoğraf</Text><BeginOffset>1855</BeginOffset><EndOffset>1916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oradaki çocukların hayatındaki her yetişkin onlardan daha büyük, daha güçlü ve daha bilgilidir</Text><BeginOffset>1918</BeginOffset><EndOffset>2012</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2014</BeginOffset><EndOffset>2016</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oradaki çocukların hayatındaki her yetişkin onlardan daha büyük, daha güçlü ve daha bilgilidir</Text><BeginOffset>1918</BeginOffset><EndOffset>2012</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsi aynı soruyu sorar: "Korkuyor musun</Text><BeginOffset>2017</BeginOffset><EndOffset>2057</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ve hepsi aynı soruyu sorar: "Korkuyor musun</Text><BeginOffset>2014</BeginOffset><EndOffset>2057</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuklar neredeyse her zaman hayır derler, çünkü anne babalarını korumaya çalışırlar</Text><BeginOffset>2060</BeginOffset><EndOffset>2144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2103</BeginOffset><EndOffset>2108</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çocuklar neredeyse her zaman hayır derler</Text><BeginOffset>2060</BeginOffset><EndOffset>2101</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anne babalarını korumaya çalışırlar</Text><BeginOffset>2109</BeginOffset><EndOffset>2144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>2146</BeginOffset><EndOffset>2155</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çocuklar neredeyse her zaman hayır derler, çünkü anne babalarını korumaya çalışırlar</Text><BeginOffset>2060</BeginOffset><EndOffset>2144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben onlara hiçbir şey sormuyorum</Text><BeginOffset>2156</BeginOffset><EndOffset>2188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>2190</BeginOffset><EndOffset>2202</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden ben onlara hiçbir şey sormuyorum</Text><BeginOffset>2146</BeginOffset><EndOffset>2188</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yatağın ucuna oturup çorabın yarın ameliyat olacağını ve battaniyenin altından çıkmayı reddettiğini söylüyorum</Text><BeginOffset>2204</BeginOffset><EndOffset>2314</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>oturup</Text><BeginOffset>2218</BeginOffset><EndOffset>2224</EndOffset></Span></Conn>
    <Arg1><Span><Text>çorabın yarın ameliyat olacağını ve battaniyenin altından çıkmayı reddettiğini söylüyorum</Text><BeginOffset>2225</BeginOffset><EndOffset>2314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun yerine, yatağın ucuna oturup</Text><BeginOffset>2190</BeginOffset><EndOffset>2224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2258</BeginOffset><EndOffset>2260</EndOffset></Span></Conn>
    <Arg1><Span><Text>çorabın yarın ameliyat olacağını</Text><BeginOffset>2225</BeginOffset><EndOffset>2257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>battaniyenin altından çıkmayı reddettiğini söylüyorum</Text><BeginOffset>2261</BeginOffset><EndOffset>2314</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine, yatağın ucuna oturup çorabın yarın ameliyat olacağını ve battaniyenin altından çıkmayı reddettiğini söylüyorum</Text><BeginOffset>2190</BeginOffset><EndOffset>2314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birdenbire odada çocuktan daha küçük, daha korkak ve daha cahil biri oluyor</Text><BeginOffset>2316</BeginOffset><EndOffset>2391</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2393</BeginOffset><EndOffset>2395</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birdenbire odada çocuktan daha küçük, daha korkak ve daha cahil biri oluyor</Text><BeginOffset>2316</BeginOffset><EndOffset>2391</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuk haftalardır ilk kez uzman konumuna geçiyor</Text><BeginOffset>2396</BeginOffset><EndOffset>2444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>bir örnek</Text><BeginOffset>2451</BeginOffset><EndOffset>2460</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birdenbire odada çocuktan daha küçük, daha korkak ve daha cahil biri oluyor. Ve çocuk haftalardır ilk kez uzman konumuna geçiyor</Text><BeginOffset>2316</BeginOffset><EndOffset>2444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size bir örnek vereyim</Text><BeginOffset>2446</BeginOffset><EndOffset>2468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Size bir örnek vereyim</Text><BeginOffset>2446</BeginOffset><EndOffset>2468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı yaşında bir kız, üç gündür kimseyle konuşmuyor ve hiçbir şey yemiyordu</Text><BeginOffset>2470</BeginOffset><EndOffset>2545</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2522</BeginOffset><EndOffset>2524</EndOffset></Span></Conn>
    <Arg1><Span><Text>Altı yaşında bir kız, üç gündür kimseyle konuşmuyor</Text><BeginOffset>2470</BeginOffset><EndOffset>2521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir şey yemiyordu</Text><BeginOffset>2525</BeginOffset><EndOffset>2545</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Altı yaşında bir kız, üç gündür kimseyle konuşmuyor ve hiçbir şey yemiyordu</Text><BeginOffset>2470</BeginOffset><EndOffset>2545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doktorlar onun iğnelerden korktuğunu varsayarak ona iğnelerin ne kadar ince olduğunu anlatıp duruyorlardı</Text><BeginOffset>2547</BeginOffset><EndOffset>2652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>varsayarak</Text><BeginOffset>2584</BeginOffset><EndOffset>2594</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona iğnelerin ne kadar ince olduğunu anlatıp duruyorlardı</Text><BeginOffset>2595</BeginOffset><EndOffset>2652</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun iğnelerden korktuğunu varsayarak</Text><BeginOffset>2557</BeginOffset><EndOffset>2594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Doktorlar onun iğnelerden korktuğunu varsayarak ona iğnelerin ne kadar ince olduğunu anlatıp duruyorlardı</Text><BeginOffset>2547</BeginOffset><EndOffset>2652</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi dakika boyunca çorabı sessizce okşadı</Text><BeginOffset>2654</BeginOffset><EndOffset>2697</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>2699</BeginOffset><EndOffset>2704</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yirmi dakika boyunca çorabı sessizce okşadı</Text><BeginOffset>2654</BeginOffset><EndOffset>2697</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona doğru eğildi ve fısıldadı: "Merak etme, belki yeni kalbin de anneni sever</Text><BeginOffset>2705</BeginOffset><EndOffset>2782</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2722</BeginOffset><EndOffset>2724</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra ona doğru eğildi</Text><BeginOffset>2699</BeginOffset><EndOffset>2721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fısıldadı: "Merak etme, belki yeni kalbin de anneni sever</Text><BeginOffset>2725</BeginOffset><EndOffset>2782</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct; Expansion: Level-of-detail: Arg1-as-detail" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>2785</BeginOffset><EndOffset>2789</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve fısıldadı: "Merak etme, belki yeni kalbin de anneni sever</Text><BeginOffset>2722</BeginOffset><EndOffset>2782</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç gündür taşıdığı şey buydu</Text><BeginOffset>2790</BeginOffset><EndOffset>2818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte üç gündür taşıdığı şey buydu</Text><BeginOffset>2785</BeginOffset><EndOffset>2818</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona hayatı boyunca sevginin kalpte durduğunu söylemiştik ve şimdi birileri o kalbi açacaktı</Text><BeginOffset>2820</BeginOffset><EndOffset>2911</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2877</BeginOffset><EndOffset>2879</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ona hayatı boyunca sevginin kalpte durduğunu söylemiştik</Text><BeginOffset>2820</BeginOffset><EndOffset>2876</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şimdi birileri o kalbi açacaktı</Text><BeginOffset>2880</BeginOffset><EndOffset>2911</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ona hayatı boyunca sevginin kalpte durduğunu söylemiştik ve şimdi birileri o kalbi açacaktı</Text><BeginOffset>2820</BeginOffset><EndOffset>2911</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben kırk santim ötede, kolum çorabın içinde oturuyordum, ama o bunu bana asla söylemezdi</Text><BeginOffset>2913</BeginOffset><EndOffset>3001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2970</BeginOffset><EndOffset>2973</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben kırk santim ötede, kolum çorabın içinde oturuyordum</Text><BeginOffset>2913</BeginOffset><EndOffset>2968</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o bunu bana asla söylemezdi</Text><BeginOffset>2974</BeginOffset><EndOffset>3001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben kırk santim ötede, kolum çorabın içinde oturuyordum, ama o bunu bana asla söylemezdi</Text><BeginOffset>2913</BeginOffset><EndOffset>3001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cerrah o akşam gelip çoraba, sevginin olduğu bölüme hiç dokunmayacağına dair resmi olarak söz verdi</Text><BeginOffset>3003</BeginOffset><EndOffset>3102</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gelip</Text><BeginOffset>3018</BeginOffset><EndOffset>3023</EndOffset></Span></Conn>
    <Arg1><Span><Text>çoraba, sevginin olduğu bölüme hiç dokunmayacağına dair resmi olarak söz verdi</Text><BeginOffset>3024</BeginOffset><EndOffset>3102</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o akşam gelip</Text><BeginOffset>3010</BeginOffset><EndOffset>3023</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Cerrah o akşam gelip çoraba, sevginin olduğu bölüme hiç dokunmayacağına dair resmi olarak söz verdi</Text><BeginOffset>3003</BeginOffset><EndOffset>3102</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kız iki tabak makarna yedi</Text><BeginOffset>3104</BeginOffset><EndOffset>3130</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kız iki tabak makarna yedi</Text><BeginOffset>3104</BeginOffset><EndOffset>3130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugünlerde büyük teknoloji şirketlerindeki mühendisler de beni arıyorlar</Text><BeginOffset>3132</BeginOffset><EndOffset>3204</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bugünlerde büyük teknoloji şirketlerindeki mühendisler de beni arıyorlar</Text><BeginOffset>3132</BeginOffset><EndOffset>3204</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Robotlarının ve sesli asistanlarının daha canlı görünmesi için ne yapmaları gerektiğini öğrenmek istiyorlar</Text><BeginOffset>3206</BeginOffset><EndOffset>3313</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3264</BeginOffset><EndOffset>3268</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne yapmaları gerektiğini öğrenmek istiyorlar</Text><BeginOffset>3269</BeginOffset><EndOffset>3313</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Robotlarının ve sesli asistanlarının daha canlı görünmesi</Text><BeginOffset>3206</BeginOffset><EndOffset>3263</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Robotlarının ve sesli asistanlarının daha canlı görünmesi için ne yapmaları gerektiğini öğrenmek istiyorlar</Text><BeginOffset>3206</BeginOffset><EndOffset>3313</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara nefesi, bakışı ve tereddüdü öğretebilirim; bu sadece bir öğleden sonra sürer</Text><BeginOffset>3315</BeginOffset><EndOffset>3398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Onlara nefesi, bakışı ve tereddüdü öğretebilirim</Text><BeginOffset>3315</BeginOffset><EndOffset>3363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu sadece bir öğleden sonra sürer</Text><BeginOffset>3365</BeginOffset><EndOffset>3398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3400</BeginOffset><EndOffset>3405</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onlara nefesi, bakışı ve tereddüdü öğretebilirim; bu sadece bir öğleden sonra sürer</Text><BeginOffset>3315</BeginOffset><EndOffset>3398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu beni biraz endişelendiriyor</Text><BeginOffset>3406</BeginOffset><EndOffset>3436</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ancak bu beni biraz endişelendiriyor</Text><BeginOffset>3400</BeginOffset><EndOffset>3436</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kukla dürüst bir yalandır, çünkü kolumu her zaman görebilirsiniz</Text><BeginOffset>3438</BeginOffset><EndOffset>3506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3469</BeginOffset><EndOffset>3474</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kukla dürüst bir yalandır</Text><BeginOffset>3438</BeginOffset><EndOffset>3467</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kolumu her zaman görebilirsiniz</Text><BeginOffset>3475</BeginOffset><EndOffset>3506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bir kukla dürüst bir yalandır, çünkü kolumu her zaman görebilirsiniz</Text><BeginOffset>3438</BeginOffset><EndOffset>3506</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size bir şey satmaya çalışmaz ve oyun bitince tekrar çorap olur</Text><BeginOffset>3508</BeginOffset><EndOffset>3571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3538</BeginOffset><EndOffset>3540</EndOffset></Span></Conn>
    <Arg1><Span><Text>Size bir şey satmaya çalışmaz</Text><BeginOffset>3508</BeginOffset><EndOffset>3537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oyun bitince tekrar çorap olur</Text><BeginOffset>3541</BeginOffset><EndOffset>3571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>bitince</Text><BeginOffset>3546</BeginOffset><EndOffset>3553</EndOffset></Span></Conn>
    <Arg1><Span><Text>tekrar çorap olur</Text><BeginOffset>3554</BeginOffset><EndOffset>3571</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve oyun bitince</Text><BeginOffset>3538</BeginOffset><EndOffset>3553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Size bir şey satmaya çalışmaz ve oyun bitince tekrar çorap olur</Text><BeginOffset>3508</BeginOffset><EndOffset>3571</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçinizdeki bu can verme yeteneği, sahip olduğunuz en cömert ve en savunmasız şeydir</Text><BeginOffset>3573</BeginOffset><EndOffset>3656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="ALTLEX">
    <Conn><Span><Text>O yüzden</Text><BeginOffset>3658</BeginOffset><EndOffset>3666</EndOffset></Span></Conn>
    <Arg1><Span><Text>İçinizdeki bu can verme yeteneği, sahip olduğunuz en cömert ve en savunmasız şeydir</Text><BeginOffset>3573</BeginOffset><EndOffset>3656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir nesne size canlıymış gibi baktığında, lütfen kolun kime ait olduğunu sorun</Text><BeginOffset>3667</BeginOffset><EndOffset>3745</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>baktığında</Text><BeginOffset>3697</BeginOffset><EndOffset>3707</EndOffset></Span></Conn>
    <Arg1><Span><Text>lütfen kolun kime ait olduğunu sorun</Text><BeginOffset>3709</BeginOffset><EndOffset>3745</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yüzden bir nesne size canlıymış gibi baktığında</Text><BeginOffset>3658</BeginOffset><EndOffset>3707</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O yüzden bir nesne size canlıymış gibi baktığında, lütfen kolun kime ait olduğunu sorun</Text><BeginOffset>3658</BeginOffset><EndOffset>3745</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkimiz de teşekkür ederiz</Text><BeginOffset>3747</BeginOffset><EndOffset>3772</EndOffset></Span></Arg2>
  </Relation>
</Document>
