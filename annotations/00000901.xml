<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Size bir fotoğraf göstermek istiyorum</Text><BeginOffset>15</BeginOffset><EndOffset>52</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu benim ilk köprüm ve pek güzel değil</Text><BeginOffset>54</BeginOffset><EndOffset>92</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>74</BeginOffset><EndOffset>76</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu benim ilk köprüm</Text><BeginOffset>54</BeginOffset><EndOffset>73</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pek güzel değil</Text><BeginOffset>77</BeginOffset><EndOffset>92</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve pek güzel değil</Text><BeginOffset>74</BeginOffset><EndOffset>92</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok ince ve rüzgârda titriyor</Text><BeginOffset>94</BeginOffset><EndOffset>123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>103</BeginOffset><EndOffset>105</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çok ince</Text><BeginOffset>94</BeginOffset><EndOffset>102</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rüzgârda titriyor</Text><BeginOffset>106</BeginOffset><EndOffset>123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çok ince ve rüzgârda titriyor</Text><BeginOffset>94</BeginOffset><EndOffset>123</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki dağ köyünü birbirine bağlıyor ve her sabah kırk çocuk üzerinden geçiyor</Text><BeginOffset>125</BeginOffset><EndOffset>200</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>159</BeginOffset><EndOffset>161</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki dağ köyünü birbirine bağlıyor</Text><BeginOffset>125</BeginOffset><EndOffset>158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her sabah kırk çocuk üzerinden geçiyor</Text><BeginOffset>162</BeginOffset><EndOffset>200</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İki dağ köyünü birbirine bağlıyor ve her sabah kırk çocuk üzerinden geçiyor</Text><BeginOffset>125</BeginOffset><EndOffset>200</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Göründüğünden daha sağlam olduğundan şüphem yok</Text><BeginOffset>202</BeginOffset><EndOffset>249</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>251</BeginOffset><EndOffset>254</EndOffset></Span></Conn>
    <Arg1><Span><Text>Göründüğünden daha sağlam olduğundan şüphem yok</Text><BeginOffset>202</BeginOffset><EndOffset>249</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk yıl kimse onu kullanmadı</Text><BeginOffset>255</BeginOffset><EndOffset>283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Ama ilk yıl kimse onu kullanmadı</Text><BeginOffset>251</BeginOffset><EndOffset>283</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar derenin içinden yürüyorlardı, tepelerinde yepyeni bir köprü dururken</Text><BeginOffset>285</BeginOffset><EndOffset>362</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>dururken</Text><BeginOffset>354</BeginOffset><EndOffset>362</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar derenin içinden yürüyorlardı</Text><BeginOffset>285</BeginOffset><EndOffset>322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tepelerinde yepyeni bir köprü dururken</Text><BeginOffset>324</BeginOffset><EndOffset>362</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İnsanlar derenin içinden yürüyorlardı, tepelerinde yepyeni bir köprü dururken</Text><BeginOffset>285</BeginOffset><EndOffset>362</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yirmi altı yaşındaydım ve hesaplarıma çok güveniyordum</Text><BeginOffset>370</BeginOffset><EndOffset>424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>393</BeginOffset><EndOffset>395</EndOffset></Span></Conn>
    <Arg1><Span><Text>yirmi altı yaşındaydım</Text><BeginOffset>370</BeginOffset><EndOffset>392</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hesaplarıma çok güveniyordum</Text><BeginOffset>396</BeginOffset><EndOffset>424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>ve hesaplarıma çok güveniyordum</Text><BeginOffset>393</BeginOffset><EndOffset>424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çelik ve beton hakkında her şeyi bildiğimi sanıyordum</Text><BeginOffset>426</BeginOffset><EndOffset>479</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çelik ve beton hakkında her şeyi bildiğimi sanıyordum</Text><BeginOffset>426</BeginOffset><EndOffset>479</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köye geri döndüm, neyin ters gittiğini anlamak için</Text><BeginOffset>481</BeginOffset><EndOffset>532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>528</BeginOffset><EndOffset>532</EndOffset></Span></Conn>
    <Arg1><Span><Text>Köye geri döndüm</Text><BeginOffset>481</BeginOffset><EndOffset>497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>neyin ters gittiğini anlamak</Text><BeginOffset>499</BeginOffset><EndOffset>527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Köye geri döndüm, neyin ters gittiğini anlamak için</Text><BeginOffset>481</BeginOffset><EndOffset>532</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhtarla oturup konuştuk</Text><BeginOffset>534</BeginOffset><EndOffset>558</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>oturup</Text><BeginOffset>543</BeginOffset><EndOffset>549</EndOffset></Span></Conn>
    <Arg1><Span><Text>konuştuk</Text><BeginOffset>550</BeginOffset><EndOffset>558</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhtarla oturup</Text><BeginOffset>534</BeginOffset><EndOffset>549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Muhtarla oturup konuştuk</Text><BeginOffset>534</BeginOffset><EndOffset>558</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana garip bir şey söyledi: "Köprünün ortasına git ve aşağı bak</Text><BeginOffset>560</BeginOffset><EndOffset>623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>611</BeginOffset><EndOffset>613</EndOffset></Span></Conn>
    <Arg1><Span><Text>Köprünün ortasına git</Text><BeginOffset>589</BeginOffset><EndOffset>610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aşağı bak</Text><BeginOffset>614</BeginOffset><EndOffset>623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Bana garip bir şey söyledi: "Köprünün ortasına git ve aşağı bak</Text><BeginOffset>560</BeginOffset><EndOffset>623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gidip baktım</Text><BeginOffset>626</BeginOffset><EndOffset>638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Gidip</Text><BeginOffset>626</BeginOffset><EndOffset>631</EndOffset></Span></Conn>
    <Arg1><Span><Text>baktım</Text><BeginOffset>632</BeginOffset><EndOffset>638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gidip</Text><BeginOffset>626</BeginOffset><EndOffset>631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gidip baktım</Text><BeginOffset>626</BeginOffset><EndOffset>638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zemin ızgaraydı ve otuz metre aşağıdaki su görünüyordu</Text><BeginOffset>640</BeginOffset><EndOffset>694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>656</BeginOffset><EndOffset>658</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zemin ızgaraydı</Text><BeginOffset>640</BeginOffset><EndOffset>655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otuz metre aşağıdaki su görünüyordu</Text><BeginOffset>659</BeginOffset><EndOffset>694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Zemin ızgaraydı ve otuz metre aşağıdaki su görünüyordu</Text><BeginOffset>640</BeginOffset><EndOffset>694</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanın başı dönüyor, ayaklarının altında bir şey aktığında</Text><BeginOffset>696</BeginOffset><EndOffset>755</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>aktığında</Text><BeginOffset>746</BeginOffset><EndOffset>755</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanın başı dönüyor</Text><BeginOffset>696</BeginOffset><EndOffset>716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayaklarının altında bir şey aktığında</Text><BeginOffset>718</BeginOffset><EndOffset>755</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>İnsanın başı dönüyor, ayaklarının altında bir şey aktığında</Text><BeginOffset>696</BeginOffset><EndOffset>755</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Keçiler bile geçmeyi reddediyordu</Text><BeginOffset>757</BeginOffset><EndOffset>790</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>797</BeginOffset><EndOffset>799</EndOffset></Span></Conn>
    <Arg1><Span><Text>Izgaranın üstüne kestane tahtaları döşedik ve korkulukları yükselttik</Text><BeginOffset>808</BeginOffset><EndOffset>877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne yaptık</Text><BeginOffset>792</BeginOffset><EndOffset>806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>851</BeginOffset><EndOffset>853</EndOffset></Span></Conn>
    <Arg1><Span><Text>Izgaranın üstüne kestane tahtaları döşedik</Text><BeginOffset>808</BeginOffset><EndOffset>850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>korkulukları yükselttik</Text><BeginOffset>854</BeginOffset><EndOffset>877</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Izgaranın üstüne kestane tahtaları döşedik ve korkulukları yükselttik</Text><BeginOffset>808</BeginOffset><EndOffset>877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dördü marangoz olmak üzere on kişilik bir ekip çalıştı</Text><BeginOffset>879</BeginOffset><EndOffset>933</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Dördü marangoz olmak üzere on kişilik bir ekip çalıştı</Text><BeginOffset>879</BeginOffset><EndOffset>933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir hafta boyunca kesip biçtik</Text><BeginOffset>935</BeginOffset><EndOffset>965</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kesip</Text><BeginOffset>953</BeginOffset><EndOffset>958</EndOffset></Span></Conn>
    <Arg1><Span><Text>biçtik</Text><BeginOffset>959</BeginOffset><EndOffset>965</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir hafta boyunca kesip</Text><BeginOffset>935</BeginOffset><EndOffset>958</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="gerçi">
    <Conn/>
    <Arg1><Span><Text>Bir hafta boyunca kesip biçtik</Text><BeginOffset>935</BeginOffset><EndOffset>965</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köprü hâlâ sallanıyor, ama artık kimse bunu dert etmiyor</Text><BeginOffset>976</BeginOffset><EndOffset>1032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>999</BeginOffset><EndOffset>1002</EndOffset></Span></Conn>
    <Arg1><Span><Text>köprü hâlâ sallanıyor</Text><BeginOffset>976</BeginOffset><EndOffset>997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>artık kimse bunu dert etmiyor</Text><BeginOffset>1003</BeginOffset><EndOffset>1032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>ama artık kimse bunu dert etmiyor</Text><BeginOffset>999</BeginOffset><EndOffset>1032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçenlerin sayısı umduğumuzdan fazla</Text><BeginOffset>1034</BeginOffset><EndOffset>1070</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Geçenlerin sayısı umduğumuzdan fazla</Text><BeginOffset>1034</BeginOffset><EndOffset>1070</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salı günleri sıra beklemeniz gerekiyor, aşağı köyde pazar kurulduğu için</Text><BeginOffset>1072</BeginOffset><EndOffset>1144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1140</BeginOffset><EndOffset>1144</EndOffset></Span></Conn>
    <Arg1><Span><Text>Salı günleri sıra beklemeniz gerekiyor</Text><BeginOffset>1072</BeginOffset><EndOffset>1110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aşağı köyde pazar kurulduğu</Text><BeginOffset>1112</BeginOffset><EndOffset>1139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Salı günleri sıra beklemeniz gerekiyor, aşağı köyde pazar kurulduğu için</Text><BeginOffset>1072</BeginOffset><EndOffset>1144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sanırım ki okulda bize işin yalnızca yarısını öğretiyorlar</Text><BeginOffset>1146</BeginOffset><EndOffset>1204</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sanırım ki okulda bize işin yalnızca yarısını öğretiyorlar</Text><BeginOffset>1146</BeginOffset><EndOffset>1204</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir mühendisin görevi yükü hesaplamak ve malzemeyi seçmektir</Text><BeginOffset>1206</BeginOffset><EndOffset>1266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1244</BeginOffset><EndOffset>1246</EndOffset></Span></Conn>
    <Arg1><Span><Text>yükü hesaplamak</Text><BeginOffset>1228</BeginOffset><EndOffset>1243</EndOffset></Span></Arg1>
    <Arg2><Span><Text>malzemeyi seçmektir</Text><BeginOffset>1247</BeginOffset><EndOffset>1266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir mühendisin görevi yükü hesaplamak ve malzemeyi seçmektir</Text><BeginOffset>1206</BeginOffset><EndOffset>1266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu doğru ama yeterli değil</Text><BeginOffset>1268</BeginOffset><EndOffset>1294</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1277</BeginOffset><EndOffset>1280</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu doğru</Text><BeginOffset>1268</BeginOffset><EndOffset>1276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeterli değil</Text><BeginOffset>1281</BeginOffset><EndOffset>1294</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ama yeterli değil</Text><BeginOffset>1277</BeginOffset><EndOffset>1294</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir yapı güvenliyse ve insanlar ondan korkuyorsa, işinizi bitirmemişsiniz demektir</Text><BeginOffset>1296</BeginOffset><EndOffset>1383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>güvenliyse</Text><BeginOffset>1310</BeginOffset><EndOffset>1320</EndOffset></Span></Conn>
    <Arg1><Span><Text>işinizi bitirmemişsiniz demektir</Text><BeginOffset>1351</BeginOffset><EndOffset>1383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir yapı güvenliyse</Text><BeginOffset>1296</BeginOffset><EndOffset>1320</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1321</BeginOffset><EndOffset>1323</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer bir yapı güvenliyse</Text><BeginOffset>1296</BeginOffset><EndOffset>1320</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlar ondan korkuyorsa</Text><BeginOffset>1324</BeginOffset><EndOffset>1349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>korkuyorsa</Text><BeginOffset>1339</BeginOffset><EndOffset>1349</EndOffset></Span></Conn>
    <Arg1><Span><Text>işinizi bitirmemişsiniz demektir</Text><BeginOffset>1351</BeginOffset><EndOffset>1383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir yapı güvenliyse ve insanlar ondan korkuyorsa</Text><BeginOffset>1296</BeginOffset><EndOffset>1349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eğer bir yapı güvenliyse ve insanlar ondan korkuyorsa, işinizi bitirmemişsiniz demektir</Text><BeginOffset>1296</BeginOffset><EndOffset>1383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O günden beri daha geniş ve daha yüksek on dört köprü yaptım</Text><BeginOffset>1385</BeginOffset><EndOffset>1445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>O günden beri daha geniş ve daha yüksek on dört köprü yaptım</Text><BeginOffset>1385</BeginOffset><EndOffset>1445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her birinde, o yolu kullanan ve o dereyi tanıyan insanlarla başladım</Text><BeginOffset>1447</BeginOffset><EndOffset>1515</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1476</BeginOffset><EndOffset>1478</EndOffset></Span></Conn>
    <Arg1><Span><Text>o yolu kullanan</Text><BeginOffset>1460</BeginOffset><EndOffset>1475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o dereyi tanıyan</Text><BeginOffset>1479</BeginOffset><EndOffset>1495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Her birinde, o yolu kullanan ve o dereyi tanıyan insanlarla başladım</Text><BeginOffset>1447</BeginOffset><EndOffset>1515</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size her şeyi anlatıyorlar, sormayı akıl ederseniz</Text><BeginOffset>1517</BeginOffset><EndOffset>1567</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>ederseniz</Text><BeginOffset>1558</BeginOffset><EndOffset>1567</EndOffset></Span></Conn>
    <Arg1><Span><Text>Size her şeyi anlatıyorlar</Text><BeginOffset>1517</BeginOffset><EndOffset>1543</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sormayı akıl ederseniz</Text><BeginOffset>1545</BeginOffset><EndOffset>1567</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Size her şeyi anlatıyorlar, sormayı akıl ederseniz</Text><BeginOffset>1517</BeginOffset><EndOffset>1567</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>1569</BeginOffset><EndOffset>1584</EndOffset></Span></Arg2>
  </Relation>
</Document>
