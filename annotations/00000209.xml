<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>78</BeginOffset><EndOffset>80</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu konuşma için bana on iki dakika verdiler</Text><BeginOffset>29</BeginOffset><EndOffset>72</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>74</BeginOffset><EndOffset>77</EndOffset></Span><Span><Text>on sekiz istedim</Text><BeginOffset>81</BeginOffset><EndOffset>97</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben de on sekiz istedim</Text><BeginOffset>74</BeginOffset><EndOffset>97</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun sebebi söyleyecek daha çok şeyim olması değil</Text><BeginOffset>99</BeginOffset><EndOffset>150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Bunun sebebi söyleyecek daha çok şeyim olması değil</Text><BeginOffset>99</BeginOffset><EndOffset>150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birazdan fark edeceğiniz gibi, ben kekeliyorum</Text><BeginOffset>152</BeginOffset><EndOffset>198</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>177</BeginOffset><EndOffset>181</EndOffset></Span></Conn>
    <Arg1><Span><Text>ben kekeliyorum</Text><BeginOffset>183</BeginOffset><EndOffset>198</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birazdan fark edeceğiniz</Text><BeginOffset>152</BeginOffset><EndOffset>176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>ben kekeliyorum</Text><BeginOffset>183</BeginOffset><EndOffset>198</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arada bir duracağım, yüzüm tuhaf bir şekil alacak ve siz mikrofonun bozulduğunu düşüneceksiniz</Text><BeginOffset>200</BeginOffset><EndOffset>294</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Arada bir duracağım</Text><BeginOffset>200</BeginOffset><EndOffset>219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzüm tuhaf bir şekil alacak</Text><BeginOffset>221</BeginOffset><EndOffset>249</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>250</BeginOffset><EndOffset>252</EndOffset></Span></Conn>
    <Arg1><Span><Text>yüzüm tuhaf bir şekil alacak</Text><BeginOffset>221</BeginOffset><EndOffset>249</EndOffset></Span></Arg1>
    <Arg2><Span><Text>siz mikrofonun bozulduğunu düşüneceksiniz</Text><BeginOffset>253</BeginOffset><EndOffset>294</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>ve siz mikrofonun bozulduğunu düşüneceksiniz</Text><BeginOffset>250</BeginOffset><EndOffset>294</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mikrofon gayet iyi durumda</Text><BeginOffset>296</BeginOffset><EndOffset>322</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Arada bir duracağım, yüzüm tuhaf bir şekil alacak ve siz mikrofonun bozulduğunu düşüneceksiniz. Mikrofon gayet iyi durumda</Text><BeginOffset>200</BeginOffset><EndOffset>322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Böyle bir şey olduğunda sizden tek ricam bana bakmaya devam etmeniz</Text><BeginOffset>324</BeginOffset><EndOffset>391</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olduğunda</Text><BeginOffset>338</BeginOffset><EndOffset>347</EndOffset></Span></Conn>
    <Arg1><Span><Text>sizden tek ricam bana bakmaya devam etmeniz</Text><BeginOffset>348</BeginOffset><EndOffset>391</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Böyle bir şey olduğunda</Text><BeginOffset>324</BeginOffset><EndOffset>347</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Böyle bir şey olduğunda sizden tek ricam bana bakmaya devam etmeniz</Text><BeginOffset>324</BeginOffset><EndOffset>391</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kelime yolda, sadece aktarmalı geliyor</Text><BeginOffset>393</BeginOffset><EndOffset>431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>sadece</Text><BeginOffset>407</BeginOffset><EndOffset>413</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kelime yolda</Text><BeginOffset>393</BeginOffset><EndOffset>405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aktarmalı geliyor</Text><BeginOffset>414</BeginOffset><EndOffset>431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kelime yolda, sadece aktarmalı geliyor</Text><BeginOffset>393</BeginOffset><EndOffset>431</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz bir yaşıma kadar bunu neredeyse hiç kimse bilmiyordu</Text><BeginOffset>446</BeginOffset><EndOffset>503</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Otuz bir yaşıma kadar bunu neredeyse hiç kimse bilmiyordu</Text><BeginOffset>446</BeginOffset><EndOffset>503</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben, uzmanların gizli kekeme dediği insanlardan biriydim</Text><BeginOffset>505</BeginOffset><EndOffset>561</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Ben, uzmanların gizli kekeme dediği insanlardan biriydim</Text><BeginOffset>505</BeginOffset><EndOffset>561</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Takılacağım kelimeyi üç dört kelime önceden hissediyor ve hemen yerine başka bir tane koyuyordum</Text><BeginOffset>563</BeginOffset><EndOffset>659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>618</BeginOffset><EndOffset>620</EndOffset></Span></Conn>
    <Arg1><Span><Text>Takılacağım kelimeyi üç dört kelime önceden hissediyor</Text><BeginOffset>563</BeginOffset><EndOffset>617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hemen yerine başka bir tane koyuyordum</Text><BeginOffset>621</BeginOffset><EndOffset>659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="IMPLICIT" inserted="başka bir deyişle">
    <Conn/>
    <Arg1><Span><Text>Takılacağım kelimeyi üç dört kelime önceden hissediyor ve hemen yerine başka bir tane koyuyordum</Text><BeginOffset>563</BeginOffset><EndOffset>659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kafamın içinde hiç kapanmayan bir eş anlamlılar sözlüğü çalışıyordu</Text><BeginOffset>661</BeginOffset><EndOffset>728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kafamın içinde hiç kapanmayan bir eş anlamlılar sözlüğü çalışıyordu</Text><BeginOffset>661</BeginOffset><EndOffset>728</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğretmenlerim kelime hazineme hayrandı</Text><BeginOffset>730</BeginOffset><EndOffset>768</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Öğretmenlerim kelime hazineme hayrandı</Text><BeginOffset>730</BeginOffset><EndOffset>768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuz yaşında bir çocuğun "kedi" diyemediği için "evcil dostumuz" dediği hiçbirinin aklına gelmiyordu</Text><BeginOffset>770</BeginOffset><EndOffset>871</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>814</BeginOffset><EndOffset>818</EndOffset></Span></Conn>
    <Arg1><Span><Text>evcil dostumuz" dediği hiçbirinin aklına gelmiyordu</Text><BeginOffset>820</BeginOffset><EndOffset>871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kedi" diyemediği</Text><BeginOffset>797</BeginOffset><EndOffset>813</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>873</BeginOffset><EndOffset>876</EndOffset></Span></Conn>
    <Arg1><Span><Text>Takılacağım kelimeyi üç dört kelime önceden hissediyor ve hemen yerine başka bir tane koyuyordum. Kafamın içinde hiç kapanmayan bir eş anlamlılar sözlüğü çalışıyordu. Öğretmenlerim kelime hazineme hayrandı. Dokuz yaşında bir çocuğun "kedi" diyemediği için "evcil dostumuz" dediği hiçbirinin aklına gelmiyordu</Text><BeginOffset>563</BeginOffset><EndOffset>871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu numaranın bir bedeli vardı</Text><BeginOffset>877</BeginOffset><EndOffset>906</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ama bu numaranın bir bedeli vardı</Text><BeginOffset>873</BeginOffset><EndOffset>906</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Restoranlarda canımın çektiği yemeği istemek yerine adını söyleyebildiğim yemeği istiyordum</Text><BeginOffset>908</BeginOffset><EndOffset>999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>953</BeginOffset><EndOffset>959</EndOffset></Span></Conn>
    <Arg1><Span><Text>adını söyleyebildiğim yemeği istiyordum</Text><BeginOffset>960</BeginOffset><EndOffset>999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Restoranlarda canımın çektiği yemeği istemek</Text><BeginOffset>908</BeginOffset><EndOffset>952</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Restoranlarda canımın çektiği yemeği istemek yerine adını söyleyebildiğim yemeği istiyordum</Text><BeginOffset>908</BeginOffset><EndOffset>999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On yıl boyunca balık yedim</Text><BeginOffset>1001</BeginOffset><EndOffset>1027</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1028</BeginOffset><EndOffset>1030</EndOffset></Span></Conn>
    <Arg1><Span><Text>On yıl boyunca balık yedim</Text><BeginOffset>1001</BeginOffset><EndOffset>1027</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben balıktan nefret ederim</Text><BeginOffset>1031</BeginOffset><EndOffset>1057</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Restoranlarda canımın çektiği yemeği istemek yerine adını söyleyebildiğim yemeği istiyordum. On yıl boyunca balık yedim ve ben balıktan nefret ederim</Text><BeginOffset>908</BeginOffset><EndOffset>1057</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Değiştiremeyeceğiniz tek bir kelime vardır, o da kendi adınızdır</Text><BeginOffset>1059</BeginOffset><EndOffset>1123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Değiştiremeyeceğiniz tek bir kelime vardır</Text><BeginOffset>1059</BeginOffset><EndOffset>1101</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o da kendi adınızdır</Text><BeginOffset>1103</BeginOffset><EndOffset>1123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>o da kendi adınızdır</Text><BeginOffset>1103</BeginOffset><EndOffset>1123</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benimki Daniel ve D, alfabedeki en büyük düşmanım</Text><BeginOffset>1125</BeginOffset><EndOffset>1174</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1140</BeginOffset><EndOffset>1142</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benimki Daniel</Text><BeginOffset>1125</BeginOffset><EndOffset>1139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>D, alfabedeki en büyük düşmanım</Text><BeginOffset>1143</BeginOffset><EndOffset>1174</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Benimki Daniel ve D, alfabedeki en büyük düşmanım</Text><BeginOffset>1125</BeginOffset><EndOffset>1174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üniversitenin ilk günü herkes sırayla kendini tanıtıyordu</Text><BeginOffset>1176</BeginOffset><EndOffset>1233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Üniversitenin ilk günü herkes sırayla kendini tanıtıyordu</Text><BeginOffset>1176</BeginOffset><EndOffset>1233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıra yaklaştıkça boğazımın bir yumruk gibi kapandığını hissediyordum</Text><BeginOffset>1235</BeginOffset><EndOffset>1303</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yaklaştıkça</Text><BeginOffset>1240</BeginOffset><EndOffset>1251</EndOffset></Span></Conn>
    <Arg1><Span><Text>boğazımın bir yumruk gibi kapandığını hissediyordum</Text><BeginOffset>1252</BeginOffset><EndOffset>1303</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıra yaklaştıkça</Text><BeginOffset>1235</BeginOffset><EndOffset>1251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Sıra yaklaştıkça boğazımın bir yumruk gibi kapandığını hissediyordum</Text><BeginOffset>1235</BeginOffset><EndOffset>1303</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün başlar bana dönünce ağzımı açtım ve "Sam" dedim</Text><BeginOffset>1305</BeginOffset><EndOffset>1358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>dönünce</Text><BeginOffset>1323</BeginOffset><EndOffset>1330</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağzımı açtım ve "Sam" dedim</Text><BeginOffset>1331</BeginOffset><EndOffset>1358</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün başlar bana dönünce</Text><BeginOffset>1305</BeginOffset><EndOffset>1330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1344</BeginOffset><EndOffset>1346</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağzımı açtım</Text><BeginOffset>1331</BeginOffset><EndOffset>1343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sam" dedim</Text><BeginOffset>1348</BeginOffset><EndOffset>1358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>ve "Sam" dedim</Text><BeginOffset>1344</BeginOffset><EndOffset>1358</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört yıl boyunca Sam olarak yaşadım</Text><BeginOffset>1360</BeginOffset><EndOffset>1395</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Dört yıl boyunca Sam olarak yaşadım</Text><BeginOffset>1360</BeginOffset><EndOffset>1395</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mezuniyet töreninde annem, arkadaşlarımın kime seslendiğini bir türlü anlayamadı</Text><BeginOffset>1397</BeginOffset><EndOffset>1477</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dört yıl boyunca Sam olarak yaşadım. Mezuniyet töreninde annem, arkadaşlarımın kime seslendiğini bir türlü anlayamadı</Text><BeginOffset>1360</BeginOffset><EndOffset>1477</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu şimdi komik bir hikâye olarak anlatıyorum, fakat o yıllarda çok yalnızdım</Text><BeginOffset>1479</BeginOffset><EndOffset>1557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1527</BeginOffset><EndOffset>1532</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu şimdi komik bir hikâye olarak anlatıyorum</Text><BeginOffset>1479</BeginOffset><EndOffset>1525</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o yıllarda çok yalnızdım</Text><BeginOffset>1533</BeginOffset><EndOffset>1557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>fakat o yıllarda çok yalnızdım</Text><BeginOffset>1527</BeginOffset><EndOffset>1557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni seven insanlar aslında benim söyleyebildiğim cümlelerden yapılmış birini seviyorlardı</Text><BeginOffset>1559</BeginOffset><EndOffset>1649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Beni seven insanlar aslında benim söyleyebildiğim cümlelerden yapılmış birini seviyorlardı</Text><BeginOffset>1559</BeginOffset><EndOffset>1649</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mesleğimi bile aynı yöntemle seçtim</Text><BeginOffset>1651</BeginOffset><EndOffset>1686</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Mesleğimi bile aynı yöntemle seçtim</Text><BeginOffset>1651</BeginOffset><EndOffset>1686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocukluğumdan beri tarih öğretmeni olmak istiyordum. Ama tarih, eş anlamlısı olmayan özel isimlerle doludur. Böylece bir bankanın en alt katında, telefonu olmayan bir masada veri tabanı uzmanı oldum</Text><BeginOffset>1688</BeginOffset><EndOffset>1886</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1741</BeginOffset><EndOffset>1744</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çocukluğumdan beri tarih öğretmeni olmak istiyordum</Text><BeginOffset>1688</BeginOffset><EndOffset>1739</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tarih, eş anlamlısı olmayan özel isimlerle doludur</Text><BeginOffset>1745</BeginOffset><EndOffset>1795</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>1797</BeginOffset><EndOffset>1804</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama tarih, eş anlamlısı olmayan özel isimlerle doludur</Text><BeginOffset>1741</BeginOffset><EndOffset>1795</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir bankanın en alt katında, telefonu olmayan bir masada veri tabanı uzmanı oldum</Text><BeginOffset>1805</BeginOffset><EndOffset>1886</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Böylece bir bankanın en alt katında, telefonu olmayan bir masada veri tabanı uzmanı oldum</Text><BeginOffset>1797</BeginOffset><EndOffset>1886</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toplantılarda cevabını bildiğim yüzlerce sorunun önümden geçişini izledim</Text><BeginOffset>1888</BeginOffset><EndOffset>1961</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Toplantılarda cevabını bildiğim yüzlerce sorunun önümden geçişini izledim</Text><BeginOffset>1888</BeginOffset><EndOffset>1961</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yıllık değerlendirmelerimde hep aynı cümle yazardı: "Harika bir dinleyici</Text><BeginOffset>1963</BeginOffset><EndOffset>2036</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yıllık değerlendirmelerimde hep aynı cümle yazardı</Text><BeginOffset>1963</BeginOffset><EndOffset>2013</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Harika bir dinleyici</Text><BeginOffset>2016</BeginOffset><EndOffset>2036</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yıllık değerlendirmelerimde hep aynı cümle yazardı: "Harika bir dinleyici</Text><BeginOffset>1963</BeginOffset><EndOffset>2036</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne değişti</Text><BeginOffset>2039</BeginOffset><EndOffset>2054</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>2044</BeginOffset><EndOffset>2046</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kızım oldu</Text><BeginOffset>2056</BeginOffset><EndOffset>2070</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne değişti</Text><BeginOffset>2039</BeginOffset><EndOffset>2054</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir kızım oldu</Text><BeginOffset>2056</BeginOffset><EndOffset>2070</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yaşına geldiğinde ona her gece aynı resimli kitabı okuyordum, tabii ki kendi düzeltmelerimle</Text><BeginOffset>2072</BeginOffset><EndOffset>2168</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geldiğinde</Text><BeginOffset>2083</BeginOffset><EndOffset>2093</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona her gece aynı resimli kitabı okuyordum, tabii ki kendi düzeltmelerimle</Text><BeginOffset>2094</BeginOffset><EndOffset>2168</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yaşına geldiğinde</Text><BeginOffset>2072</BeginOffset><EndOffset>2093</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>İki yaşına geldiğinde ona her gece aynı resimli kitabı okuyordum, tabii ki kendi düzeltmelerimle</Text><BeginOffset>2072</BeginOffset><EndOffset>2168</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kitaptaki domuz benim ağzımda her seferinde "pembe arkadaş" oluyordu</Text><BeginOffset>2170</BeginOffset><EndOffset>2238</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>İki yaşına geldiğinde ona her gece aynı resimli kitabı okuyordum, tabii ki kendi düzeltmelerimle. Kitaptaki domuz benim ağzımda her seferinde "pembe arkadaş" oluyordu</Text><BeginOffset>2072</BeginOffset><EndOffset>2238</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir akşam kitabı büyükannesi okudu ve kızım ağlayarak odadan fırladı</Text><BeginOffset>2240</BeginOffset><EndOffset>2308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2275</BeginOffset><EndOffset>2277</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir akşam kitabı büyükannesi okudu</Text><BeginOffset>2240</BeginOffset><EndOffset>2274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kızım ağlayarak odadan fırladı</Text><BeginOffset>2278</BeginOffset><EndOffset>2308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Bir akşam kitabı büyükannesi okudu</Text><BeginOffset>2240</BeginOffset><EndOffset>2274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve kızım ağlayarak odadan fırladı</Text><BeginOffset>2275</BeginOffset><EndOffset>2308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>ağlayarak</Text><BeginOffset>2284</BeginOffset><EndOffset>2293</EndOffset></Span></Conn>
    <Arg1><Span><Text>odadan fırladı</Text><BeginOffset>2294</BeginOffset><EndOffset>2308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağlayarak</Text><BeginOffset>2284</BeginOffset><EndOffset>2293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ve kızım ağlayarak odadan fırladı</Text><BeginOffset>2275</BeginOffset><EndOffset>2308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyükannesinin yanlış okuduğunu söylüyordu</Text><BeginOffset>2310</BeginOffset><EndOffset>2352</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Büyükannesinin yanlış okuduğunu söylüyordu</Text><BeginOffset>2310</BeginOffset><EndOffset>2352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O an koridorda dururken şunu anladım: Korkumu ona ana dili olarak öğretiyordum</Text><BeginOffset>2354</BeginOffset><EndOffset>2432</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dururken</Text><BeginOffset>2369</BeginOffset><EndOffset>2377</EndOffset></Span></Conn>
    <Arg1><Span><Text>şunu anladım</Text><BeginOffset>2378</BeginOffset><EndOffset>2390</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O an koridorda dururken</Text><BeginOffset>2354</BeginOffset><EndOffset>2377</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>şunu anladım</Text><BeginOffset>2378</BeginOffset><EndOffset>2390</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korkumu ona ana dili olarak öğretiyordum</Text><BeginOffset>2392</BeginOffset><EndOffset>2432</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Korkumu ona ana dili olarak öğretiyordum</Text><BeginOffset>2392</BeginOffset><EndOffset>2432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi gece kitabı yazıldığı gibi okudum</Text><BeginOffset>2434</BeginOffset><EndOffset>2474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>2463</BeginOffset><EndOffset>2467</EndOffset></Span></Conn>
    <Arg1><Span><Text>okudum</Text><BeginOffset>2468</BeginOffset><EndOffset>2474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi gece kitabı yazıldığı</Text><BeginOffset>2434</BeginOffset><EndOffset>2462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ertesi gece kitabı yazıldığı gibi okudum</Text><BeginOffset>2434</BeginOffset><EndOffset>2474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dört sayfa tam yirmi beş dakika sürdü</Text><BeginOffset>2476</BeginOffset><EndOffset>2516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2518</BeginOffset><EndOffset>2520</EndOffset></Span></Conn>
    <Arg1><Span><Text>On dört sayfa tam yirmi beş dakika sürdü</Text><BeginOffset>2476</BeginOffset><EndOffset>2516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o, başını koluma yaslayıp bekledi</Text><BeginOffset>2521</BeginOffset><EndOffset>2554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yaslayıp</Text><BeginOffset>2538</BeginOffset><EndOffset>2546</EndOffset></Span></Conn>
    <Arg1><Span><Text>bekledi</Text><BeginOffset>2547</BeginOffset><EndOffset>2554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başını koluma yaslayıp</Text><BeginOffset>2524</BeginOffset><EndOffset>2546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>2556</BeginOffset><EndOffset>2561</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve o, başını koluma yaslayıp bekledi</Text><BeginOffset>2518</BeginOffset><EndOffset>2554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kelimenin ne kadar sürmesi gerektiğini ona henüz kimse söylememişti</Text><BeginOffset>2562</BeginOffset><EndOffset>2633</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>Bundan sonra</Text><BeginOffset>2635</BeginOffset><EndOffset>2647</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ertesi gece kitabı yazıldığı gibi okudum. On dört sayfa tam yirmi beş dakika sürdü. Ve o, başını koluma yaslayıp bekledi. Çünkü bir kelimenin ne kadar sürmesi gerektiğini ona henüz kimse söylememişti</Text><BeginOffset>2434</BeginOffset><EndOffset>2633</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir terapiste gittim ve ondan beni düzeltmesini istedim</Text><BeginOffset>2648</BeginOffset><EndOffset>2703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2669</BeginOffset><EndOffset>2671</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bundan sonra bir terapiste gittim</Text><BeginOffset>2635</BeginOffset><EndOffset>2668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ondan beni düzeltmesini istedim</Text><BeginOffset>2672</BeginOffset><EndOffset>2703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>ve ondan beni düzeltmesini istedim</Text><BeginOffset>2669</BeginOffset><EndOffset>2703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana çok garip bir ödev verdi</Text><BeginOffset>2705</BeginOffset><EndOffset>2734</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bana çok garip bir ödev verdi</Text><BeginOffset>2705</BeginOffset><EndOffset>2734</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her gün on dükkâna girecek ve bilerek, olabildiğince uzun kekeleyecektim</Text><BeginOffset>2736</BeginOffset><EndOffset>2808</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2763</BeginOffset><EndOffset>2765</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her gün on dükkâna girecek</Text><BeginOffset>2736</BeginOffset><EndOffset>2762</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bilerek, olabildiğince uzun kekeleyecektim</Text><BeginOffset>2766</BeginOffset><EndOffset>2808</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction; Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Aynı zamanda</Text><BeginOffset>2810</BeginOffset><EndOffset>2822</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her gün on dükkâna girecek ve bilerek, olabildiğince uzun kekeleyecektim</Text><BeginOffset>2736</BeginOffset><EndOffset>2808</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karşımdakinin yüzünde ne olduğunu bir deftere yazacaktım</Text><BeginOffset>2823</BeginOffset><EndOffset>2879</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Aynı zamanda karşımdakinin yüzünde ne olduğunu bir deftere yazacaktım</Text><BeginOffset>2810</BeginOffset><EndOffset>2879</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu o defter</Text><BeginOffset>2881</BeginOffset><EndOffset>2892</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu o defter</Text><BeginOffset>2881</BeginOffset><EndOffset>2892</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçinde tam bin iki yüz yabancı var</Text><BeginOffset>2894</BeginOffset><EndOffset>2928</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İçinde tam bin iki yüz yabancı var</Text><BeginOffset>2894</BeginOffset><EndOffset>2928</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dokuzu güldü. Üç yüz kadarı yardım etmek için cümlemi tamamladı, genellikle de yanlış tamamladı. Geri kalanlar sadece bekledi ve sonra bana ekmeğimi verdi</Text><BeginOffset>2930</BeginOffset><EndOffset>3087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>On dokuzu güldü</Text><BeginOffset>2930</BeginOffset><EndOffset>2945</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç yüz kadarı yardım etmek için cümlemi tamamladı, genellikle de yanlış tamamladı</Text><BeginOffset>2947</BeginOffset><EndOffset>3028</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2974</BeginOffset><EndOffset>2978</EndOffset></Span></Conn>
    <Arg1><Span><Text>cümlemi tamamladı, genellikle de yanlış tamamladı</Text><BeginOffset>2979</BeginOffset><EndOffset>3028</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yardım etmek</Text><BeginOffset>2961</BeginOffset><EndOffset>2973</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Üç yüz kadarı yardım etmek için cümlemi tamamladı, genellikle de yanlış tamamladı</Text><BeginOffset>2947</BeginOffset><EndOffset>3028</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geri kalanlar sadece bekledi ve sonra bana ekmeğimi verdi</Text><BeginOffset>3030</BeginOffset><EndOffset>3087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3059</BeginOffset><EndOffset>3061</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geri kalanlar sadece bekledi</Text><BeginOffset>3030</BeginOffset><EndOffset>3058</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonra bana ekmeğimi verdi</Text><BeginOffset>3062</BeginOffset><EndOffset>3087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>3062</BeginOffset><EndOffset>3067</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geri kalanlar sadece bekledi</Text><BeginOffset>3030</BeginOffset><EndOffset>3058</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve</Text><BeginOffset>3059</BeginOffset><EndOffset>3061</EndOffset></Span><Span><Text>bana ekmeğimi verdi</Text><BeginOffset>3068</BeginOffset><EndOffset>3087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>Demek ki</Text><BeginOffset>3089</BeginOffset><EndOffset>3097</EndOffset></Span></Conn>
    <Arg1><Span><Text>On dokuzu güldü. Üç yüz kadarı yardım etmek için cümlemi tamamladı, genellikle de yanlış tamamladı. Geri kalanlar sadece bekledi ve sonra bana ekmeğimi verdi</Text><BeginOffset>2930</BeginOffset><EndOffset>3087</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün hayatımı yüzde ikiden az bir ihtimale göre kurmuştum</Text><BeginOffset>3098</BeginOffset><EndOffset>3156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Demek ki bütün hayatımı yüzde ikiden az bir ihtimale göre kurmuştum</Text><BeginOffset>3089</BeginOffset><EndOffset>3156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün eskisinden çok daha fazla kekeliyorum</Text><BeginOffset>3158</BeginOffset><EndOffset>3201</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bugün eskisinden çok daha fazla kekeliyorum</Text><BeginOffset>3158</BeginOffset><EndOffset>3201</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dışarıdan bakan biri kötüye gittiğimi düşünebilir</Text><BeginOffset>3203</BeginOffset><EndOffset>3252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>3254</BeginOffset><EndOffset>3258</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dışarıdan bakan biri kötüye gittiğimi düşünebilir</Text><BeginOffset>3203</BeginOffset><EndOffset>3252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatımda ilk kez, söylediğim şeyle söylemek istediğim şey aynı</Text><BeginOffset>3259</BeginOffset><EndOffset>3322</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="aynı şekilde">
    <Conn/>
    <Arg1><Span><Text>Oysa hayatımda ilk kez, söylediğim şeyle söylemek istediğim şey aynı</Text><BeginOffset>3254</BeginOffset><EndOffset>3322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizin diliniz takılmıyor olsa bile sanırım sizin de etrafından dolaştığınız bazı kelimeler var</Text><BeginOffset>3324</BeginOffset><EndOffset>3418</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>olsa bile</Text><BeginOffset>3349</BeginOffset><EndOffset>3358</EndOffset></Span></Conn>
    <Arg1><Span><Text>sanırım sizin de etrafından dolaştığınız bazı kelimeler var</Text><BeginOffset>3359</BeginOffset><EndOffset>3418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizin diliniz takılmıyor olsa</Text><BeginOffset>3324</BeginOffset><EndOffset>3353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>sanırım sizin de etrafından dolaştığınız bazı kelimeler var</Text><BeginOffset>3359</BeginOffset><EndOffset>3418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belki "bilmiyorum" diyemiyorsunuz, ya da "yardım et" demek size zor geliyor</Text><BeginOffset>3420</BeginOffset><EndOffset>3495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>3455</BeginOffset><EndOffset>3460</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belki "bilmiyorum" diyemiyorsunuz</Text><BeginOffset>3420</BeginOffset><EndOffset>3453</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yardım et" demek size zor geliyor</Text><BeginOffset>3462</BeginOffset><EndOffset>3495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Belki "bilmiyorum" diyemiyorsunuz, ya da "yardım et" demek size zor geliyor</Text><BeginOffset>3420</BeginOffset><EndOffset>3495</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlardan kaçtığınız sürece balık yemeye devam edeceksiniz</Text><BeginOffset>3497</BeginOffset><EndOffset>3554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sürece</Text><BeginOffset>3517</BeginOffset><EndOffset>3523</EndOffset></Span></Conn>
    <Arg1><Span><Text>balık yemeye devam edeceksiniz</Text><BeginOffset>3524</BeginOffset><EndOffset>3554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlardan kaçtığınız</Text><BeginOffset>3497</BeginOffset><EndOffset>3516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onlardan kaçtığınız sürece balık yemeye devam edeceksiniz</Text><BeginOffset>3497</BeginOffset><EndOffset>3554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekrandaki saate göre kırk saniyem kalmış, bu da son cümlem için ancak yeter</Text><BeginOffset>3556</BeginOffset><EndOffset>3631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Ekrandaki saate göre kırk saniyem kalmış</Text><BeginOffset>3556</BeginOffset><EndOffset>3596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu da son cümlem için ancak yeter</Text><BeginOffset>3598</BeginOffset><EndOffset>3631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bu da son cümlem için ancak yeter</Text><BeginOffset>3598</BeginOffset><EndOffset>3631</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim adım Daniel</Text><BeginOffset>3633</BeginOffset><EndOffset>3650</EndOffset></Span></Arg2>
  </Relation>
</Document>
